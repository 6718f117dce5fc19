#include "editor/core/document/locks.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "asmobj/visual/translate/world_formula.h"
#include "editor/core/document/document.h"

#include <algorithm>
#include <set>

namespace mimica {
namespace {

bool uses(const Clause& clause, Id variable) {
    return (clause.has("variable") && clause.reference("variable") == variable) ||
           std::ranges::count(namesIn(clause), variable, &FormulaName::id) > 0;
}

bool uses(const Branch& branch, Id variable) {
    const auto isAboutIt = [variable](const Clause& clause) { return uses(clause, variable); };
    return std::ranges::any_of(branch.conditions, isAboutIt) || std::ranges::any_of(branch.actions, isAboutIt);
}

/// Examples change no run, so a pupil may add them to any class.
CharacterClass withoutExamples(CharacterClass type) {
    type.examples.clear();
    return type;
}

/// Whether a pupil may change an open variable so: only its starting value, and only within reach of its sliders.
bool isOpenChange(const Project& project, const Variable& was, const Variable& now) {
    const double number = std::get<double>(parseValue(toText(now.initial), ValueType::Real).value_or(0.0));
    const auto excludesIt = [&](const Gadget& one) {
        return one.kind == Gadget::Kind::Slider && one.subjects == std::vector{was.id} &&
               (number < one.low || number > one.high);
    };
    return std::ranges::count(project.challenge->open, was.id) > 0 && now.isInput() &&
           typeOf(now.initial) == typeOf(was.initial) && std::ranges::none_of(project.dashboard.gadgets, excludesIt);
}

/// Whether the locked rules, the scenes or the goals of a challenge use a variable directly.
bool isUsedByTeacher(const Project& project, Id variable) {
    const auto usesIt = [&](const Branch& branch) { return uses(branch, variable); };
    for (const CharacterClass* type : project.cardOwners()) {
        if (isLocked(project, type->id) &&
            std::ranges::any_of(type->starts, [&](const Start& start) { return uses(asClause(start), variable); })) {
            return true;
        }
        for (const Card& card : type->cards) {
            if (isLocked(project, type->id) && std::ranges::any_of(card.branches, usesIt)) {
                return true;
            }
        }
    }
    const auto isFilledByIt = [&](const Scene& scene) {
        return std::ranges::count(scene.fills, variable, &Fill<Id>::variable) > 0 ||
               std::ranges::count(*scene.paint, variable, &PaintedCells::variable) > 0;
    };
    return std::ranges::any_of(project.scenes, isFilledByIt) || std::ranges::any_of(project.netEvents, usesIt) ||
           std::ranges::any_of(project.challenge->goals, usesIt, &Goal::branch);
}

} // namespace

bool isLocked(const Project& project, Id type) {
    return project.challenge && (type == directorId || std::ranges::count(project.challenge->locked, type) > 0);
}

bool isLocked(const Project& project, const Variable& variable) {
    // It, and all whose formulas lead back to it.
    std::set<Id> affected{variable.id};
    for (std::size_t known = 0; project.challenge && std::exchange(known, affected.size()) < affected.size();) {
        for (const Variable& other : project.variables) {
            std::vector<Id> sources = idsInFormula(other.formula);
            if (other.cells) {
                sources.insert(sources.end(), {other.cells->diffusion.variable, other.cells->evaporation.variable});
            }
            if (std::ranges::any_of(sources, [&](Id id) { return affected.contains(id); })) {
                affected.insert(other.id);
            }
        }
    }
    return project.challenge && std::ranges::any_of(affected, [&](Id id) { return isUsedByTeacher(project, id); });
}

Result<void> checkLocks(const Project& before, const Project& after) {
    if (!before.challenge) {
        return {};
    }
    for (const CharacterClass* type : before.cardOwners()) {
        const CharacterClass* now = after.findClass(type->id);
        if (isLocked(before, type->id) && (now == nullptr || withoutExamples(*now) != withoutExamples(*type))) {
            return refusal(Problem::Locked, {type->name});
        }
    }
    for (const Id card : newlyBrokenCards(before, after)) {
        if (const CharacterClass& owner = *after.ownerOf(card); isLocked(before, owner.id)) {
            return refusal(Problem::Locked, {owner.name});
        }
    }
    for (const Branch& event : after.netEvents) {
        if (missingIn({after, directorId, event, Frame::World}) !=
            missingIn({before, directorId, event, Frame::World})) {
            return refusal(Problem::Locked);
        }
    }
    for (const Variable& variable : before.variables) {
        const Variable* now = after.findWorldVariable(variable.id);
        const bool isKept = now != nullptr && now->initial == variable.initial && now->formula == variable.formula &&
                            now->data == variable.data && now->cells == variable.cells;
        if (!isKept && isLocked(before, variable) && (now == nullptr || !isOpenChange(before, variable, *now))) {
            return refusal(Problem::Locked, {variable.name});
        }
    }
    if (after.title != before.title) {
        return refusal(Problem::Locked, {before.title});
    }
    std::optional<Challenge> task = after.challenge;
    if (task) {
        task->answer = before.challenge->answer;
    }
    if (after.scenes != before.scenes || after.grid != before.grid || task != before.challenge ||
        after.net != before.net || after.netEvents != before.netEvents) {
        return refusal(Problem::Locked);
    }
    return checkGoalsSurvive(before, after);
}

Result<void> checkGoalsSurvive(const Project& before, const Project& after) {
    for (std::size_t index = 0; after.challenge && index < after.challenge->goals.size(); ++index) {
        const Goal& goal = after.challenge->goals[index];
        std::optional<Id> lost;
        if (goal.scene != Id::None && after.findScene(goal.scene) == nullptr) {
            lost = goal.scene;
        }
        for (const Id missing : missingIn({after, directorId, goal.branch, Frame::World})) {
            lost = lost.value_or(missing);
        }
        // Whatever has no name is left to checkReferences().
        if (const std::string name = lost ? nameOfPart(before, *lost) : ""; !name.empty()) {
            return refusal(Problem::Locked, {name, std::to_string(index + 1)});
        }
    }
    return {};
}

Result<Id> learnerFor(const Document& document, Id type) {
    const Project& project = *document.project();
    for (const CharacterClass* one : project.ancestry(type)) {
        if (!isLocked(project, one->id) || document.isUnlocked()) {
            return one->id;
        }
    }
    return refusal(Problem::Locked, {project.classAt(type).name});
}

} // namespace mimica
