#include "interpreter/learn/candidates.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/group_edits.h"
#include "interpreter/learn/branch_parts.h"
#include "interpreter/learn/costs.h"
#include "interpreter/learn/rearrangements.h"

#include <algorithm>
#include <limits>

namespace mimica::learning {
namespace {

std::vector<Expectation> unmetBy(const Project& project, std::vector<Expectation> expectations) {
    const Rehearsal cards(project);
    std::erase_if(expectations, [&](const Expectation& one) { return cards.meets(one); });
    return expectations;
}

bool looksFor(const Project& project, Id type) {
    for (const CharacterClass& owner : project.classes) {
        for (const Card& card : owner.cards) {
            for (const Branch& branch : card.branches) {
                if (std::ranges::any_of(branch.conditions, [&](const Clause& one) {
                        return one.isSearch() && one.reference("class") == type;
                    })) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// Finds the candidates that change one card, or the place of one.
class SingleChanges {
public:
    /// The search aims at `aims`, and a candidate must meet `musts`.
    SingleChanges(Id type, std::vector<Expectation> aims, std::vector<Expectation> musts,
                  const LearningOptions& options, Freedom freedom)
        : mType(type), mAims(std::move(aims)), mMusts(std::move(musts)), mOptions(options), mFreedom(freedom) {}

    Task<std::vector<Candidate>> find(Project project) {
        if (mFreedom == Freedom::Full) {
            for (Candidate& candidate : rearrangementsOf(project, mType, mOptions)) {
                candidate.cost += learntCostOf(project, Id::None);
                offer(std::move(candidate));
                co_await Pause();
            }
        }
        co_await rewriteEachCard(project, 0);
        if (mFreedom == Freedom::Full) {
            co_await lookFurther(project);
        }
        std::ranges::stable_sort(mFound, {}, &Candidate::cost);
        std::erase_if(mFound, [&](const Candidate& one) { return one.cost >= mBound; });
        co_return std::move(mFound);
    }

    /// The cards that the class runs and that may be changed.
    [[nodiscard]] std::vector<Id> changeableCards(const Project& project) const {
        std::vector<Id> cards = runningCards(project);
        std::erase_if(cards, [&](Id card) { return mOptions.locked.contains(project.ownerOf(card)->id); });
        return cards;
    }

private:
    [[nodiscard]] std::vector<Id> runningCards(const Project& project) const {
        std::vector<Id> cards;
        for (const CharacterClass* owner : project.ancestry(mType)) {
            for (const Card& card : owner->cards) {
                if (card.enabled && !isBroken(project, *owner, card)) {
                    cards.push_back(card.id);
                }
            }
        }
        return cards;
    }

    /// What was learnt on the other cards counts too, or patching them with a new card would always seem cheapest.
    [[nodiscard]] double learntCostOf(const Project& project, Id except) const {
        double cost = 0;
        for (const Id card : runningCards(project)) {
            cost += card == except ? 0 : costOfLearnt(*project.findCard(card));
        }
        return cost;
    }

    void offer(Candidate candidate) {
        const auto meetsAll = [&] {
            const Rehearsal cards(candidate.project);
            return std::all_of(mMusts.rbegin(), mMusts.rend(),
                               [&](const Expectation& one) { return cards.meets(one); });
        };
        if (candidate.cost < mBound && (mFamily == Id::None || looksFor(candidate.project, mFamily)) &&
            attempt(meetsAll).value_or(false)) {
            mBound = std::min(mBound, candidate.cost + costs::margin);
            mFound.push_back(std::move(candidate));
        }
    }

    void rewrite(CardSearch& search, Id card, double cost) {
        cost += learntCostOf(search.project(), card);
        // A card that cannot be tried, for example because a limit is reached, has no candidates.
        std::vector<Candidate> candidates =
            attempt([&] { return search.rewrite(card, mBound - cost); }).value_or(std::vector<Candidate>());
        std::ranges::stable_sort(candidates, {}, &Candidate::cost);
        for (Candidate& candidate : candidates) {
            candidate.cost += cost;
            if (card != mBlank && candidate.project.findCard(mBlank) != nullptr) {
                edits::deleteCard(candidate.project, mBlank);
            }
            offer(std::move(candidate));
        }
    }

    Task<> rewriteEachCard(Project project, double cost) {
        const std::vector<Id> cards = changeableCards(project);
        const bool hasCards = !runningCards(project).empty();
        const std::vector<const CharacterClass*> line = project.ancestry(mType);
        const auto open =
            std::ranges::find_if(line, [&](const CharacterClass* one) { return !mOptions.locked.contains(one->id); });
        const bool hasRoom = open != line.end() && (*open)->id != rootClassId;
        mBlank = hasRoom ? addBlankCard(project, (*open)->id) : Id::None;
        CardSearch search(project, mAims, mFreedom);
        for (const Id card : cards) {
            rewrite(search, card, cost + (project.ownerOf(card)->id == mType ? 0 : costs::inheritedCard));
            co_await Pause();
        }
        if (hasRoom) {
            rewrite(search, mBlank, cost + (hasCards ? costs::furtherCard : 0));
            co_await Pause();
        }
    }

    /// Tries the changes that need the project rearranged first.
    Task<> lookFurther(Project project) {
        const std::vector<Id> cards = changeableCards(project);
        if (std::ranges::count_if(cards, [&](Id card) { return !project.findCard(card)->learnt.empty(); }) > 1) {
            Project afresh = project;
            for (const Id card : cards) {
                afresh.cardAt(card) = withoutLearnt(afresh.cardAt(card));
                if (afresh.cardAt(card).branches.empty()) {
                    edits::deleteCard(afresh, card);
                }
            }
            co_await rewriteEachCard(afresh, 0);
        }
        for (const Id card : cards) {
            if (project.ownerOf(card)->id != mType && !mOptions.locked.contains(mType)) {
                rewriteOverride(project, card);
                co_await Pause();
            }
        }
        const std::vector<Expectation> unmet = unmetBy(project, mAims);
        const Situation& latest = (unmet.empty() ? mAims : unmet).back().example.situation;
        const std::vector<Project> widened = withNewFamilies(project, mType, latest, mOptions);
        const bool hasFamilies = std::ranges::any_of(project.classes, [&](const CharacterClass& one) {
            return one.parent != Id::None && one.parent != rootClassId && !project.isKindOf(mType, one.parent);
        });
        for (const Project& one : widened) {
            mFamily = one.classes.back().id;
            co_await rewriteEachCard(one, hasFamilies ? costs::furtherFamily : costs::newFamily);
        }
    }

    void rewriteOverride(Project project, Id card) {
        const std::uint32_t firstNew = project.nextId;
        const Result<Id> group =
            attempt([&] { return edits::overrideCard(project, card, mType, mOptions.methodName); });
        if (!group || numberOf(*group) < firstNew) {
            return;
        }
        const std::vector<const Card*> originals = project.ownerOf(card)->cardsIn(project.findCard(card)->group);
        const auto place = static_cast<std::size_t>(std::ranges::find(originals, card, &Card::id) - originals.begin());
        const std::vector<const Card*> copies = project.classAt(mType).cardsIn(*group);
        if (place < copies.size()) {
            CardSearch search(project, mAims);
            rewrite(search, copies[place]->id, costs::overriding);
        }
    }

    Id mType;
    std::vector<Expectation> mAims;
    std::vector<Expectation> mMusts;
    const LearningOptions& mOptions;
    Freedom mFreedom;
    /// The card that is there to be filled in, and the new family that a candidate must make use of.
    Id mBlank = Id::None;
    Id mFamily = Id::None;
    double mBound = std::numeric_limits<double>::infinity();
    std::vector<Candidate> mFound;
};

/// A search cannot aim at what should only sometimes happen.
std::vector<Expectation> firmOnes(std::vector<Expectation> expectations) {
    std::erase_if(expectations, [](const Expectation& one) { return one.example.kind == Example::Kind::Sometimes; });
    return expectations;
}

/// Adds tests to each card that fires in an example, one card after another, while the later ones are switched off.
/// That can stop several cards at once, which no change of a single card can.
Task<Project> withGuardedCards(Project project, std::vector<Id> cards, std::vector<Expectation> aims) {
    // What is still missing then can be left to another card.
    aims.back().allowsLess = true;
    const Rehearsal rehearsal(project);
    const Situation& situation = aims.back().example.situation;
    Trace trace;
    std::ignore = rehearsal.play(rehearsal.occasionOf(situation), situation.luck, &trace);
    std::erase_if(cards, [&](Id card) {
        return std::ranges::none_of(project.findCard(card)->branches, [&](const Branch& branch) {
            return std::ranges::count(trace, branch.id, &FiringRecord::rule) > 0;
        });
    });
    for (const Id card : cards) {
        project.cardAt(card).enabled = false;
    }
    for (const Id card : cards) {
        project.cardAt(card).enabled = true;
        CardSearch search(project, aims, Freedom::OnlyTests);
        std::vector<Candidate> guarded = search.rewrite(card, std::numeric_limits<double>::infinity());
        if (!guarded.empty()) {
            project = std::move(guarded.front().project);
        }
        co_await Pause();
    }
    co_return project;
}

/// The candidates that meet `wanted` as well as all of `met`.
Task<std::vector<Candidate>> alsoMeeting(Project project, Id type, std::vector<Expectation> met, Expectation wanted,
                                         LearningOptions options) {
    std::vector<Expectation> musts = met;
    musts.push_back(wanted);
    const bool isSometimes = wanted.example.kind == Example::Kind::Sometimes;
    wanted.example.kind = isSometimes ? Example::Kind::Correction : wanted.example.kind;
    std::vector<Expectation> aims = firmOnes(std::move(met));
    aims.push_back(std::move(wanted));
    if (isSometimes) {
        // What was demonstrated only has to stay possible, and a chance leaves it so.
        std::erase_if(aims, [&](const Expectation& one) { return one.example.kind == Example::Kind::Demonstration; });
        SingleChanges byChance(type, aims, musts, options, Freedom::OnlyChance);
        std::vector<Candidate> found = co_await byChance.find(project);
        if (!found.empty()) {
            co_return found;
        }
    }
    SingleChanges single(type, aims, musts, options, Freedom::Full);
    std::vector<Candidate> found = co_await single.find(project);
    if (found.empty()) {
        const std::vector<Id> cards = single.changeableCards(project);
        const Project guarded = co_await withGuardedCards(project, cards, aims);
        if (unmetBy(guarded, musts).empty()) {
            found.push_back({guarded});
        } else {
            SingleChanges again(type, aims, musts, options, Freedom::Full);
            found = co_await again.find(guarded);
        }
    }
    co_return found;
}

} // namespace

Task<std::vector<Candidate>> candidatesFor(Project project, Id type, std::vector<Expectation> expectations,
                                           LearningOptions options) {
    std::vector<Candidate> found;
    std::vector<Expectation> unmet = unmetBy(project, expectations);
    if (unmet.size() > 1 && firmOnes(unmet).size() == unmet.size()) {
        SingleChanges single(type, firmOnes(expectations), expectations, options, Freedom::Full);
        found = co_await single.find(project);
        if (!found.empty()) {
            co_return found;
        }
    }
    // Each round meets one more example, and keeps those that are met.
    while (!unmet.empty()) {
        std::vector<Expectation> met = expectations;
        std::erase_if(
            met, [&](const Expectation& one) { return std::ranges::count(unmet, one.place, &Expectation::place) > 0; });
        found = co_await alsoMeeting(project, type, met, unmet.front(), options);
        if (found.empty()) {
            break;
        }
        project = found.front().project;
        unmet = unmetBy(project, expectations);
    }
    std::erase_if(found, [&](const Candidate& one) { return !unmetBy(one.project, expectations).empty(); });
    co_return found;
}

} // namespace mimica::learning
