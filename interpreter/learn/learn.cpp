#include "interpreter/learn/learn.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/example_edits.h"
#include "interpreter/learn/branch_parts.h"
#include "interpreter/learn/costs.h"
#include "interpreter/learn/imagined.h"

#include <algorithm>

namespace mimica {
namespace {

constexpr std::size_t mostProposals = 3;
/// How many of the cheapest candidates are compared, to find some that act differently.
constexpr std::size_t mostCompared = 10;

/// What a candidate does in each of some situations.
struct Conduct {
    Rehearsal cards;
    /// The classes whose cards it changes. Their other kinds may act differently even if this one does not.
    std::set<Id> owners;
    std::vector<StepChanges> changes;
};

Conduct conductOf(const Project& before, const Project& after, std::span<const Situation> situations) {
    Conduct conduct{Rehearsal(after)};
    for (const Id card : changedCards(before, after)) {
        conduct.owners.insert(after.ownerOf(card)->id);
    }
    for (const Situation& situation : situations) {
        const Occasion occasion = conduct.cards.occasionOf(situation);
        const State next = conduct.cards.play(occasion, situation.luck).value_or(occasion.state);
        conduct.changes.push_back(changesBetween(*conduct.cards.program(), occasion, next));
    }
    return conduct;
}

/// The answers to the first situation in which the best proposal does something else on the stage than another.
std::vector<Example> questionAbout(const std::vector<Conduct>& conducts, std::span<const Situation> situations) {
    for (std::size_t rival = 1; rival < conducts.size(); ++rival) {
        for (std::size_t index = 0; index < situations.size(); ++index) {
            if (conducts[rival].changes[index] == conducts.front().changes[index]) {
                continue;
            }
            std::vector<Example> answers;
            for (const Conduct& conduct : conducts) {
                const Occasion occasion = conduct.cards.occasionOf(situations[index]);
                const State next = conduct.cards.play(occasion, situations[index].luck).value_or(occasion.state);
                Example answer{.situation = situations[index],
                               .shown = actionsBetween(*conduct.cards.program(), occasion, next)};
                if (std::ranges::count(answers, answer) == 0) {
                    answers.push_back(std::move(answer));
                }
            }
            if (answers.size() > 1) {
                return answers;
            }
        }
    }
    return {};
}

/// An expectation that the actor of a situation goes on as it does now when it is by itself, in the middle of the
/// stage.
Expectation asUsualWhenAlone(const Rehearsal& cards, Situation situation) {
    const double grid = cards.program()->environment.grid;
    situation.characters.resize(1);
    situation.characters.front().position =
        cellCentre(Point{1.0 * situation.columns, 1.0 * situation.rows} * (grid / 2), grid);
    situation.pressed.clear();
    situation.held.clear();
    situation.luck = situation.luck.value_or(Situation::Luck{});
    const Occasion occasion = cards.occasionOf(situation);
    const State after = cards.play(occasion, situation.luck).value_or(occasion.state);
    return {{situation.actor().type, limits::examplesOfClass},
            {.situation = situation},
            changesBetween(*cards.program(), occasion, after)};
}

std::vector<Situation> situationsToCompareIn(const Project& project, std::span<const Expectation> own,
                                             std::span<const Project> versions) {
    constexpr std::size_t mostRecalled = 3;
    std::vector<Situation> recalled;
    for (auto one = own.rbegin(); one != own.rend() && recalled.size() < mostRecalled; ++one) {
        recalled.push_back(one->example.situation);
    }
    std::vector<Card> cards;
    for (const Project& version : versions) {
        for (const Id card : changedCards(project, version)) {
            cards.push_back(*version.findCard(card));
        }
    }
    return learning::imaginedSituations(project, recalled, cards);
}

/// The first few versions of a project that act differently from each other.
Task<std::vector<Project>> differentOnes(const Project& project, const std::vector<Expectation>& own,
                                         const std::vector<Project>& versions) {
    const std::vector<Situation> situations = situationsToCompareIn(project, own, versions);
    std::vector<Project> different;
    std::vector<Conduct> conducts;
    for (auto version = versions.begin(); version != versions.end() && different.size() < mostProposals; ++version) {
        Conduct conduct = conductOf(project, *version, situations);
        if (std::ranges::none_of(conducts, [&](const Conduct& one) {
                return one.owners == conduct.owners && one.changes == conduct.changes;
            })) {
            conducts.push_back(std::move(conduct));
            different.push_back(*version);
        }
        co_await Pause();
    }
    co_return different;
}

/// A class's cards as the user made them, if it has some and they meet none of its examples.
std::optional<Rehearsal> unconfirmedCards(Project project, Id type, std::span<const Expectation> own) {
    for (CharacterClass& one : project.classes) {
        std::ranges::transform(one.cards, one.cards.begin(), learning::withoutLearnt);
        std::erase_if(one.cards, [](const Card& card) { return card.branches.empty(); });
    }
    if (std::ranges::all_of(project.ancestry(type), [](const CharacterClass* one) { return one->cards.empty(); })) {
        return std::nullopt;
    }
    Rehearsal cards(std::move(project));
    return std::ranges::any_of(own, [&](const Expectation& one) { return cards.meets(one); })
               ? std::nullopt
               : std::optional(std::move(cards));
}

} // namespace

Task<Findings> learn(Project project, Id type, LearningOptions options) {
    const Rehearsal cards(project);
    std::vector<Expectation> musts;
    std::vector<Expectation> own;
    for (Expectation& expectation : expectationsOf(project)) {
        if (project.isKindOf(expectation.place.type, type)) {
            own.push_back(std::move(expectation));
        } else if (cards.meets(expectation)) {
            musts.push_back(std::move(expectation));
        }
    }
    Findings findings;
    findings.isAlreadyRight = std::ranges::all_of(own, [&](const Expectation& one) { return cards.meets(one); });
    findings.contradiction = findContradiction(own, cards, false);
    if (findings.isAlreadyRight || findings.contradiction) {
        co_return findings;
    }
    musts.insert(musts.end(), own.begin(), own.end());
    // Examples are bulky, and no candidate changes them.
    Project plain = project;
    std::ranges::for_each(plain.classes, [](CharacterClass& one) { one.examples.clear(); });
    std::vector<learning::Candidate> candidates = co_await learning::candidatesFor(plain, type, musts, options);
    if (candidates.empty()) {
        findings.contradiction = findContradiction(own, cards, true);
        co_return findings;
    }
    // Where no example says what is right about the user's cards, the cheapest cure would be "always do this".
    if (const std::optional<Rehearsal> original = unconfirmedCards(plain, type, own)) {
        musts.insert(musts.begin(), asUsualWhenAlone(*original, own.back().example.situation));
        std::vector<learning::Candidate> cautious = co_await learning::candidatesFor(plain, type, musts, options);
        for (learning::Candidate& candidate : cautious) {
            candidates.push_back({std::move(candidate.project), candidate.cost - learning::costs::caution});
        }
        std::ranges::stable_sort(candidates, {}, &learning::Candidate::cost);
    }
    std::vector<Project> best;
    for (learning::Candidate& candidate : std::span(candidates).first(std::min(candidates.size(), mostCompared))) {
        best.push_back(std::move(candidate.project));
    }
    findings.proposals = co_await differentOnes(project, own, best);
    const std::vector<Situation> situations = situationsToCompareIn(project, own, findings.proposals);
    std::vector<Conduct> conducts;
    for (Project& proposal : findings.proposals) {
        conducts.push_back(conductOf(project, proposal, situations));
        for (const CharacterClass& one : project.classes) {
            proposal.classAt(one.id).examples = one.examples;
        }
        mendExamples(proposal);
    }
    findings.question = questionAbout(conducts, situations);
    co_return findings;
}

std::vector<Id> changedCards(const Project& before, const Project& after) {
    std::vector<Id> changed;
    for (const CharacterClass& type : after.classes) {
        const CharacterClass* was = before.findClass(type.id);
        const std::vector<Card> none;
        const std::vector<Card>& old = was == nullptr ? none : was->cards;
        for (auto card = type.cards.begin(); card != type.cards.end(); ++card) {
            const auto place = std::ranges::find(old, *card);
            const auto wasAbove = [&](const Card& below) {
                return std::ranges::count(old.begin(), place, below.id, &Card::id) > 0;
            };
            if (place == old.end() || std::any_of(card + 1, type.cards.end(), wasAbove)) {
                changed.push_back(card->id);
            }
        }
    }
    return changed;
}

} // namespace mimica
