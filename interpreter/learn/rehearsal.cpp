#include "interpreter/learn/rehearsal.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/translate/translate.h"
#include "interpreter/analysis/outcomes.h"
#include "interpreter/learn/branch_parts.h"
#include "interpreter/step.h"

#include <algorithm>

namespace mimica {
namespace {

/// How many of the ways in which a step's draws can fall are tried.
constexpr int mostOutcomes = 256;

class LowestDraws : public Chance {
public:
    [[nodiscard]] double unit(const Draw& /*draw*/) const override { return 0; }
};

std::optional<State> afterSolo(const Program& program, const Occasion& occasion, const Chance& chance, Trace* trace) {
    State state = occasion.state;
    return step(program, state, occasion.input, chance, {.threads = 1, .trace = trace, .soloist = occasion.actor})
               ? std::optional(std::move(state))
               : std::nullopt;
}

} // namespace

Rehearsal::Rehearsal(Project project) {
    for (Scene& scene : project.scenes) {
        scene.placements = {};
        scene.paint = {};
        scene.fills.clear();
    }
    for (CharacterClass& type : project.classes) {
        type.examples.clear();
    }
    mProgram = orFail(compile(orFail(translate(project))));
}

std::optional<State> Rehearsal::play(const Occasion& occasion, const std::optional<Situation::Luck>& luck,
                                     Trace* trace) const {
    return luck ? afterSolo(*mProgram, occasion, SeededChance(luck->seed), trace)
                : afterSolo(*mProgram, occasion, LowestDraws(), trace);
}

bool Rehearsal::meets(const Expectation& expectation, const Occasion& occasion) const {
    const Example& example = expectation.example;
    const auto isRight = [&](const std::optional<State>& after) {
        if (!after) {
            return false;
        }
        StepChanges made = changesBetween(*mProgram, occasion, *after);
        if (expectation.allowsLess) {
            const StepChanges own = std::exchange(made, {});
            std::ranges::set_union(own, expectation.shown, std::back_inserter(made));
        }
        return satisfies(made, example, expectation.shown);
    };
    const bool mustAlways = example.kind == Example::Kind::Correction;
    if (mustAlways && example.situation.luck) {
        return isRight(play(occasion, example.situation.luck));
    }
    EveryOutcome outcomes(1);
    outcomes.begin();
    for (int tried = 1;; ++tried) {
        const bool wasRight = isRight(afterSolo(*mProgram, occasion, outcomes, nullptr));
        if (wasRight != mustAlways || tried == mostOutcomes || !outcomes.advance()) {
            return wasRight;
        }
    }
}

Selector::Selector(Project& project) : mVariable(project.newId()), mIndex(project.variables.size()) {
    project.variables.push_back({mVariable, edits::freshValueName(project, "selector"), std::int64_t{0}});
}

Card Selector::cardFor(Project& project, Branch branch, Frame frame, std::size_t number) const {
    branch = edits::renumbered(project, std::move(branch));
    Clause test = Clause::of(kinds::compare()).set("variable", mVariable).set("value", std::to_string(number));
    test.id = project.newId();
    branch.conditions.insert(branch.conditions.begin(), std::move(test));
    return {.id = project.newId(), .frame = frame, .branches = {std::move(branch)}};
}

Clause Selector::idleAction(Project& project) const {
    Clause action = Clause::of(kinds::change()).set("variable", mVariable).set("how", std::string("add"));
    action.id = project.newId();
    return action.set("value", std::string("0"));
}

Occasion Selector::selecting(Occasion occasion, std::size_t number) const {
    occasion.state.worldValues.at(mIndex) = static_cast<double>(number);
    return occasion;
}

std::vector<Enactment> enactmentsOf(const Project& project, std::span<const Example> examples) {
    if (examples.empty()) {
        return {};
    }
    Project staged = project;
    // Methods stay, since what was shown may call them.
    for (CharacterClass& type : staged.classes) {
        for (Card& card : type.cards) {
            const Group* group = type.findGroup(card.group);
            card.enabled = card.enabled && group != nullptr && !group->isPlain();
        }
    }
    const Selector selector(staged);
    for (std::size_t index = 0; index < examples.size(); ++index) {
        const Example& example = examples[index];
        Card card = selector.cardFor(staged, learning::partsOf(example.shown).deed, example.frame, index + 1);
        staged.classAt(example.situation.actor().type).cards.push_back(std::move(card));
    }
    const Rehearsal rehearsal(std::move(staged));
    std::vector<Enactment> enactments;
    for (const Example& example : examples) {
        const Occasion before = selector.selecting(rehearsal.occasionOf(example.situation), enactments.size() + 1);
        enactments.push_back(
            {rehearsal.program(), before, rehearsal.play(before, std::nullopt).value_or(before.state)});
    }
    return enactments;
}

std::vector<Expectation> expectationsOf(const Project& project) {
    std::vector<Expectation> all;
    std::vector<Example> examples;
    for (const CharacterClass& type : project.classes) {
        for (std::size_t index = 0; index < type.examples.size(); ++index) {
            all.push_back({{type.id, index}, examples.emplace_back(type.examples[index])});
        }
    }
    const std::vector<Enactment> enactments = enactmentsOf(project, examples);
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].shown =
            changesBetween(*enactments[index].program, enactments[index].before, enactments[index].after);
    }
    return all;
}

bool holdsIn(const Project& project, const Example& example) {
    return attempt([&] {
               const Enactment shown = enactmentsOf(project, {&example, 1}).front();
               return Rehearsal(project).meets(
                   {{}, example, changesBetween(*shown.program, shown.before, shown.after)});
           })
        .value_or(false);
}

std::set<ExampleRef> brokenExamplesOf(const Project& project) {
    std::set<ExampleRef> broken;
    for (const CharacterClass& type : project.classes) {
        for (std::size_t index = 0; index < type.examples.size(); ++index) {
            broken.insert({type.id, index});
        }
    }
    // Examples that cannot even be tried stay listed.
    std::ignore = attempt([&] {
        if (!broken.empty()) {
            const Rehearsal rehearsal(project);
            for (const Expectation& expectation : expectationsOf(project)) {
                if (rehearsal.meets(expectation)) {
                    broken.erase(expectation.place);
                }
            }
        }
    });
    return broken;
}

void forgetOutdatedDemonstrations(Project& project, const Project& before) {
    for (CharacterClass& type : project.classes) {
        for (std::size_t index = type.examples.size(); index-- > 0;) {
            const Card* was = before.findCard(type.examples[index].card);
            const Card* now = project.findCard(type.examples[index].card);
            const bool isRedrawn =
                was != nullptr && now != nullptr && (was->branches != now->branches || was->frame != now->frame);
            if (isRedrawn && !holdsIn(project, type.examples[index])) {
                type.examples.erase(type.examples.begin() + static_cast<std::ptrdiff_t>(index));
            }
        }
    }
}

} // namespace mimica
