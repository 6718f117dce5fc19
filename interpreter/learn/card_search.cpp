#include "interpreter/learn/card_search.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/clauses/timing.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/guesses.h"
#include "asmobj/visual/edit/habits.h"
#include "interpreter/learn/costs.h"
#include "interpreter/learn/openings.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace mimica::learning {
namespace {

struct Style {
    Frame frame;
    Symmetry symmetry;
    double cost;
    /// The Test::breadth that has been paid for, in `cost`.
    double breadth = 0;
    /// Whether `cost` pays for new moves to go only onto empty cells.
    bool isCareful = false;
};

/// The options for a card's branches in one frame, with where each fits and where it is right.
struct MeasuredOptions {
    std::vector<BranchOption> options;
    std::vector<Views> fits;
    std::vector<Views> isRight;
};

bool hasFormulas(const Branch& branch) {
    return std::ranges::any_of(branch.conditions, &Clause::hasAnyFormula) ||
           std::ranges::any_of(branch.actions, [](const Clause& action) { return !action.formulas.empty(); });
}

/// The direction on the screen that a test of a steering key or of the actor's facing stands for.
std::optional<double> directionIn(const Branch& test) {
    const Clause& first = test.conditions.front();
    return first.is(kinds::facing()) && !first.negated ? std::optional(first.number("angle")) : steeringAngleOf(test);
}

} // namespace

/// The search for one card.
class CardSearch::Rewriting {
public:
    Rewriting(CardSearch& search, Id card)
        : mProject(search.mProject), mFreedom(search.mFreedom), mOwner(*mProject.ownerOf(card)),
          mCard(*mProject.findCard(card)), mSurroundings(search.surroundingsOf(mOwner, mCard)),
          mExpectations(mSurroundings.probe.expectations()),
          mOwn(mFreedom == Freedom::Full ? withoutLearnt(mCard).branches : mCard.branches) {
        std::erase_if(
            mOwn, [&](const Branch& one) { return mOwn.size() == 1 && one.actions.empty() && one.conditions.empty(); });
    }

    std::vector<Candidate> run(double bound) {
        std::vector<Style> styles = stylesToTry();
        std::erase_if(styles, [&](const Style& style) { return style.cost >= bound; });
        if (styles.empty() || mOwn.size() >= mostExamplesAtOnce) {
            return {};
        }
        measure(styles);
        if (mFreedom != Freedom::OnlyTests && !canMeetEachExample()) {
            return {};
        }
        std::vector<Candidate> candidates;
        for (const Style& style : styles) {
            // Other prices cannot help where there was no list at any price.
            if (style.cost >= bound || (style.breadth > 0 && std::isinf(bound))) {
                continue;
            }
            for (const DecisionList& list : cheapestLists(problemFor(style), bound - style.cost)) {
                candidates.push_back({projectWith(list, style), list.cost + style.cost});
                bound = std::min(bound, candidates.back().cost + costs::margin);
            }
        }
        return candidates;
    }

private:
    /// Whether the card is new, and an example says that a steering key moves the actor that key's way.
    [[nodiscard]] bool isSteered() const {
        return mOwn.empty() && std::ranges::any_of(mExpectations, [&](const Expectation& one) {
                   const Example& example = one.example;
                   const Branch shown =
                       reframed(example.shown, example.frame, Frame::World, example.situation, mProject.grid);
                   return steeringAngleOf(shown) && steeringAngleOf(shown) == directionOf(shown);
               });
    }

    [[nodiscard]] std::vector<Style> stylesToTry() const {
        if (mFreedom != Freedom::Full) {
            return {{mCard.frame, mCard.symmetry, 0}};
        }
        const Frame usual = mOwn.empty() ? habits::usualFrame(mProject, mOwner.id) : mCard.frame;
        const Symmetry kept = mOwn.empty() ? Symmetry::AsDrawn : mCard.symmetry;
        std::vector<Style> styles;
        for (const Frame frame : {Frame::FirstPerson, Frame::World}) {
            if (frame != usual && std::ranges::any_of(mOwn, hasFormulas)) {
                continue;
            }
            const double cost = frame == usual ? 0 : mOwn.empty() ? costs::unusualFrame : costs::otherFrame;
            styles.push_back({frame, kept, cost});
            if (kept == Symmetry::AsDrawn) {
                const double extra = cost + (frame == Frame::World ? 0 : costs::symmetryInFirstPerson);
                styles.push_back({frame, Symmetry::AnyDirection,
                                  frame == Frame::World && isSteered() ? costs::steered : extra + costs::turned});
                styles.push_back({frame, Symmetry::EitherSide, extra + costs::mirrored});
            }
        }
        for (const Style& style : std::vector(styles)) {
            for (const double breadth : {costs::family, costs::anybody}) {
                styles.push_back({style.frame, style.symmetry, style.cost + breadth, breadth});
            }
            const double care = costs::onlyOntoEmpty - (style.frame == Frame::FirstPerson ? costs::ahead : 0);
            styles.push_back({style.frame, style.symmetry, style.cost + care, costs::anybody, true});
        }
        std::ranges::stable_sort(styles, {}, &Style::cost);
        return styles;
    }

    /// The user's branches in a frame. They mean what they did in the card's demonstration, or else when facing right.
    [[nodiscard]] std::vector<Branch> ownIn(Frame frame) const {
        Situation drawn{.characters = {{.type = mOwner.id}}};
        for (const Expectation& expectation : mExpectations) {
            drawn = expectation.example.card == mCard.id ? expectation.example.situation : drawn;
        }
        std::vector<Branch> own;
        for (const Branch& branch : mOwn) {
            own.push_back(reframed(branch, mCard.frame, frame, drawn, mProject.grid));
        }
        return own;
    }

    [[nodiscard]] std::vector<BranchOption> optionsIn(Frame frame) const {
        const std::vector<Branch> own = ownIn(frame);
        std::vector<BranchOption> options = variantsOfOwn(mProject, own);
        std::erase_if(options, [&](const BranchOption& one) { return mFreedom != Freedom::Full && one.cost > 0; });
        if (mFreedom != Freedom::OnlyTests) {
            std::size_t cards = 0;
            for (const CharacterClass* type : mProject.ancestry(mOwner.id)) {
                cards += type->cards.size();
            }
            const bool hasOthers =
                cards > 1 || std::ranges::count(mProject.classes, mOwner.id, &CharacterClass::parent) > 0;
            const std::span<const Branch> changeable = mFreedom == Freedom::Full ? own : std::span<const Branch>();
            std::ranges::move(optionsFromExamples(mProject, frame, changeable, mExpectations, hasOthers),
                              std::back_inserter(options));
        }
        // A family may lack a value of its member, and a parent one of the character that was corrected.
        std::erase_if(options, [&](const BranchOption& one) {
            return !missingIn({mProject, mOwner.id, joined(one.parts), frame}).empty();
        });
        options.push_back({.cost = costs::branchOfNothing});
        return options;
    }

    void measure(const std::vector<Style>& styles) {
        std::vector<DeedTrial> trials;
        for (const Style& style : styles) {
            if (const auto [place, isNew] = mMeasured.try_emplace(style.frame); isNew) {
                place->second.options = optionsIn(style.frame);
                measureConditions(style.frame, place->second);
            }
        }
        for (const auto& [frame, measured] : mMeasured) {
            for (std::size_t index = 0; index < measured.options.size(); ++index) {
                trials.push_back({measured.options[index].parts.deed, frame, measured.fits[index]});
            }
        }
        const std::vector<Views> results =
            measureDeeds(mProject, mCard.id, trials, mExpectations, mFreedom != Freedom::OnlyTests);
        auto result = results.begin();
        for (auto& [frame, measured] : mMeasured) {
            measured.isRight.assign(result, result + std::ssize(measured.options));
            result += std::ssize(measured.options);
        }
    }

    void measureConditions(Frame frame, MeasuredOptions& measured) {
        std::vector<Branch> branches;
        for (const BranchOption& option : measured.options) {
            branches.push_back(option.parts.deed);
            std::ranges::copy(option.parts.tests, std::back_inserter(branches));
        }
        const bool isNew = !mSurroundings.vocabulary.contains(frame);
        std::vector<Test> tests = isNew ? vocabularyOf(mProject, mOwner.id, frame, mExpectations) : std::vector<Test>();
        std::ranges::transform(tests, std::back_inserter(branches), &Test::branch);
        const std::vector<Views> results = mSurroundings.probe.measure(branches, frame);
        auto result = results.begin();
        for (const BranchOption& option : measured.options) {
            Views& fits = measured.fits.emplace_back(*result++);
            for (std::size_t test = 0; test < option.parts.tests.size(); ++test) {
                std::ranges::transform(fits, *result++, fits.begin(), std::bit_and());
            }
        }
        if (isNew) {
            mSurroundings.vocabulary[frame] = {std::move(tests), {result, results.end()}};
        }
    }

    [[nodiscard]] bool canMeetEachExample() const {
        Mask met = 0;
        for (const auto& [frame, measured] : mMeasured) {
            for (const Views& views : measured.isRight) {
                std::ranges::for_each(views, [&](Mask mask) { met |= mask; });
            }
        }
        return std::cmp_equal(std::popcount(met), mExpectations.size());
    }

    /// What each test costs on any line of the card.
    [[nodiscard]] std::vector<double> commonCosts(const Style& style) const {
        const MeasuredTests& vocabulary = mSurroundings.vocabulary.at(style.frame);
        std::vector<Point> destinations;
        for (const BranchOption& option : mMeasured.at(style.frame).options) {
            if (option.own || mOwn.empty()) {
                std::ranges::copy(destinationsOf(option.parts.deed), std::back_inserter(destinations));
            }
        }
        std::vector<std::vector<Argument>> learnt;
        for (const Branch& branch : mCard.frame == style.frame ? mCard.branches : std::vector<Branch>()) {
            std::ranges::transform(branch.conditions, std::back_inserter(learnt), &Clause::arguments);
        }
        std::vector<double> prices;
        for (std::size_t index = 0; index < vocabulary.tests.size(); ++index) {
            const Test& test = vocabulary.tests[index];
            const Clause& first = test.branch.conditions.front();
            const std::optional<Point> cell = cellOf(test.branch);
            double price =
                test.cost - (cell && std::ranges::count(destinations, *cell) > 0 ? costs::anyDestination : 0);
            price -= test.breadth > 0 && test.breadth == style.breadth ? test.breadth + costs::sameBreadth : 0;
            price -= std::ranges::count(learnt, first.arguments) > 0 ? costs::learntBefore : 0;
            // Waiting for something that no example has is only a way of switching a branch off.
            price +=
                !first.negated && waysOf(vocabulary.holds[index], style.symmetry) == Ways{} ? costs::lostBranch : 0;
            prices.push_back(price);
        }
        return prices;
    }

    [[nodiscard]] std::vector<double> costsOn(const BranchOption& option, const Style& style,
                                              std::vector<double> prices) const {
        const Branch& deed = option.parts.deed;
        const std::vector<Test>& tests = mSurroundings.vocabulary.at(style.frame).tests;
        std::vector<Point> destinations = destinationsOf(deed);
        const bool goesSomewhere = !destinations.empty();
        // Whoever stops or turns mostly does so because of what is ahead.
        if (!goesSomewhere && style.frame == Frame::FirstPerson) {
            destinations.push_back({1.0 * mProject.grid, 0});
        }
        std::erase_if(destinations, [&](Point cell) {
            return cell == Point{} || std::ranges::count(deed.conditions, cell, [](const Clause& one) {
                                          return one.isSearch() ? one.offset() : Point{};
                                      }) > 0;
        });
        const std::optional<double> direction = style.frame == Frame::World ? directionOf(deed) : std::nullopt;
        for (std::size_t index = 0; index < tests.size(); ++index) {
            const Clause& first = tests[index].branch.conditions.front();
            const std::optional<Point> cell = cellOf(tests[index].branch);
            const bool isAtDestination = cell && std::ranges::count(destinations, *cell) > 0;
            if (isAtDestination && (first.negated || !goesSomewhere)) {
                prices[index] -= costs::destination;
            } else if (!cell && direction && directionIn(tests[index].branch) == direction) {
                prices[index] -= costs::pointsTheWay;
            }
            prices[index] = std::max(prices[index], std::min(tests[index].cost, costs::cheapTest / 2));
            if (style.isCareful && !option.own && goesSomewhere && isAtDestination && meansNobody(first)) {
                prices[index] = -costs::sameBreadth;
            }
        }
        return prices;
    }

    /// Also notes in mOptionOf which option each opening stands for.
    [[nodiscard]] ListProblem problemFor(const Style& style) {
        const MeasuredOptions& measured = mMeasured.at(style.frame);
        ListProblem problem{
            .examples = measured.fits.back()[0], .idleIsRight = measured.isRight.back()[0], .ownBranches = mOwn.size()};
        for (const Views& holds : mSurroundings.vocabulary.at(style.frame).holds) {
            problem.tests.push_back(waysOf(holds, style.symmetry));
        }
        const std::vector<double> prices = commonCosts(style);
        Mask canBeMet = problem.idleIsRight;
        std::set<std::string> known;
        mOptionOf.clear();
        for (std::size_t index = 0; index < measured.options.size(); ++index) {
            const BranchOption& option = measured.options[index];
            const Branch& deed = option.parts.deed;
            if (!option.own && option.parts.tests.empty()) {
                if (known.contains(keyOf(deed, style.frame))) {
                    continue;
                }
                for (const Branch& variant : variantsOf(deed, style.frame, style.symmetry)) {
                    known.insert(keyOf(variant, style.frame));
                }
            }
            const bool isFixed = option.own && mFreedom == Freedom::OnlyChance;
            const Opening& opening = problem.openings.emplace_back(Opening{
                waysOf(measured.fits[index], style.symmetry), waysOf(measured.isRight[index], style.symmetry),
                option.cost, option.own, !deed.conditions.empty() || !option.parts.tests.empty(), deed.actions.empty(),
                isFixed ? std::vector(prices.size(), std::numeric_limits<double>::infinity())
                        : costsOn(option, style, prices)});
            std::ranges::for_each(opening.isRight, [&](Mask mask) { canBeMet |= mask; });
            mOptionOf.push_back(&option);
        }
        // The chance is a condition too.
        for (Opening& opening : problem.openings) {
            opening.isConditional = opening.isConditional || (!opening.own && mFreedom == Freedom::OnlyChance);
        }
        problem.examples &= mFreedom == Freedom::OnlyTests ? canBeMet : ~Mask{0};
        return problem;
    }

    /// One of the user's branches keeps its ids, and the order of its conditions.
    [[nodiscard]] Branch branchFor(const BranchOption& option, Project& project) const {
        Branch branch = joined(option.parts);
        if (!option.own) {
            return edits::renumbered(project, std::move(branch));
        }
        const Branch& original = mOwn[*option.own];
        std::ranges::stable_sort(branch.conditions, {}, [&](const Clause& one) {
            return std::ranges::find(original.conditions, one.id, &Clause::id);
        });
        return branch;
    }

    [[nodiscard]] Project projectWith(const DecisionList& list, const Style& style) const {
        Project project = mProject;
        Card card = mCard;
        card.frame = style.frame;
        card.symmetry = style.symmetry;
        card.learnt = mFreedom == Freedom::Full ? std::vector<Id>() : mCard.learnt;
        card.branches.clear();
        // Actions that come from an example have ids that the project has yet to give out.
        for (const DecisionList::Line& line : list.lines) {
            for (const Clause& action : mOptionOf[line.opening]->parts.deed.actions) {
                project.nextId = std::max(project.nextId, mOptionOf[line.opening]->own ? numberOf(action.id) + 1 : 0);
            }
        }
        for (const DecisionList::Line& line : list.lines) {
            const bool isOwn = mOptionOf[line.opening]->own.has_value();
            Branch& branch = card.branches.emplace_back(branchFor(*mOptionOf[line.opening], project));
            for (const std::size_t index : line.tests) {
                const Branch test =
                    edits::renumbered(project, mSurroundings.vocabulary.at(style.frame).tests[index].branch);
                addTest(branch, test);
                if (isOwn) {
                    std::ranges::transform(test.conditions, std::back_inserter(card.learnt), &Clause::id);
                }
            }
            if (!isOwn && mFreedom == Freedom::OnlyChance) {
                // No search can find a chance again, so from now on this card counts as the user's own.
                branch.conditions.emplace_back(Clause::of(kinds::chance())).id = project.newId();
                card.learnt.clear();
            } else if (!isOwn) {
                card.learnt.push_back(branch.id);
            }
        }
        if (card.branches.empty()) {
            edits::deleteCard(project, card.id);
        } else {
            project.cardAt(mCard.id) = std::move(card);
        }
        return project;
    }

    const Project& mProject;
    Freedom mFreedom;
    const CharacterClass& mOwner;
    const Card& mCard;
    Surroundings& mSurroundings;
    const std::vector<Expectation>& mExpectations;
    std::vector<Branch> mOwn;
    /// The last option in each frame is to do nothing.
    std::map<Frame, MeasuredOptions> mMeasured;
    std::vector<const BranchOption*> mOptionOf;
};

CardSearch::CardSearch(Project project, std::vector<Expectation> expectations, Freedom freedom)
    : mProject(std::move(project)), mExpectations(std::move(expectations)), mFreedom(freedom) {}

CardSearch::Surroundings& CardSearch::surroundingsOf(const CharacterClass& owner, const Card& card) {
    const bool isEarly = Timings(mProject).deciding(owner, card).isEarly();
    if (const auto known = mSurroundings.find({owner.id, isEarly}); known != mSurroundings.end()) {
        return known->second;
    }
    std::vector<Expectation> concerned = mExpectations;
    std::erase_if(concerned, [&](const Expectation& one) { return !mProject.isKindOf(one.place.type, owner.id); });
    concerned.erase(concerned.begin(),
                    concerned.end() - static_cast<std::ptrdiff_t>(std::min(concerned.size(), mostExamplesAtOnce)));
    return mSurroundings
        .try_emplace({owner.id, isEarly}, Surroundings{{mProject, owner.id, isEarly, std::move(concerned)}})
        .first->second;
}

std::vector<Candidate> CardSearch::rewrite(Id card, double bound) {
    return Rewriting(*this, card).run(bound);
}

Id addBlankCard(Project& project, Id owner) {
    return edits::copyCard(project, {.frame = habits::usualFrame(project, owner), .branches = {{}}}, owner, 0);
}

double costOfLearnt(const Card& card) {
    double cost = 0;
    for (const Branch& branch : card.branches) {
        const bool isNew = std::ranges::count(card.learnt, branch.id) > 0;
        cost += isNew ? costs::branch + costs::action * static_cast<double>(branch.actions.size()) : 0;
        for (const Clause& condition : branch.conditions) {
            cost += isNew || std::ranges::count(card.learnt, condition.id) > 0 ? costs::cell : 0;
        }
    }
    return cost;
}

} // namespace mimica::learning
