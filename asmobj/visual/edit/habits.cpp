#include "asmobj/visual/edit/habits.h"

#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/generated.h"
#include "asmobj/visual/clauses/kinds.h"

#include <algorithm>
#include <functional>

namespace mimica::habits {

namespace {

/// Visits the actions by which the class, its ancestors and its kinds go along a path.
void forEachOwnMove(const Project& project, Id type, const ActionVisitor& visit) {
    forEachAction(project, [&](const BranchContext& context, const Clause& action) {
        const bool goes = !action.is(kinds::move()) || action.offset() != Point{};
        if (action.kind->moves && action.who() == Id::None && goes &&
            (project.isKindOf(type, context.owner) || project.isKindOf(context.owner, type))) {
            visit(context, action);
        }
    });
}

void addOnce(std::vector<Id>& ids, Id id) {
    if (std::ranges::count(ids, id) == 0) {
        ids.push_back(id);
    }
}

double numberOr0(const std::optional<Value>& value) {
    return value ? std::get<double>(*value) : 0;
}

} // namespace

bool travels(const Project& project, Id type) {
    bool does =
        project.physicsOf(type) != Physics() ||
        std::ranges::any_of(project.ancestry(type), [](const CharacterClass* one) { return !one->motions.empty(); });
    forEachOwnMove(project, type, [&](const BranchContext& /*context*/, const Clause& /*move*/) { does = true; });
    return does;
}

bool goesItsOwnWay(const Project& project, Id type) {
    bool does = project.physicsOf(type).speed != 0;
    forEachOwnMove(project, type, [&](const BranchContext& context, const Clause& move) {
        does = does || (context.isFirstPerson() && move.is(kinds::move()));
    });
    return does;
}

std::vector<Id> obstaclesOf(const Project& project, Id type) {
    std::vector<Id> obstacles;
    forEachOwnMove(project, type, [&](const BranchContext& context, const Clause& move) {
        for (const Clause& area : context.branch.conditions) {
            if (move.is(kinds::move()) && project.isKindOf(type, context.owner) && isPlainArea(area) && area.negated &&
                area.who() == Id::None && area.offset() == move.offset() &&
                project.findClass(area.reference("class")) != nullptr) {
                addOnce(obstacles, area.reference("class"));
            }
        }
    });
    return obstacles;
}

std::vector<Id> removedClasses(const Project& project) {
    std::vector<Id> removed;
    forEachAction(project, [&](const BranchContext& context, const Clause& action) {
        if (const Id type = context.classOf(action.who());
            action.is(kinds::remove()) && type != rootClassId && project.findClass(type) != nullptr) {
            addOnce(removed, type);
        }
    });
    return removed;
}

bool showsFacing(const Project& project, Id type) {
    return project.bodyOf(type).turning == Turning::Rotate ||
           std::ranges::any_of(project.ancestry(type), [](const CharacterClass* one) { return !one->dial.empty(); });
}

Frame usualFrame(const Project& project, Id type) {
    const bool isUpright = project.bodyOf(type).turning == Turning::Upright && !showsFacing(project, type);
    return isUpright && !goesItsOwnWay(project, type) ? Frame::World : Frame::FirstPerson;
}

bool isAround(const Project& project, Id type) {
    bool isMade = false;
    forEachAction(project, [&](const BranchContext& /*context*/, const Clause& action) {
        isMade = isMade || (action.isCreation() && action.reference("class") == type);
    });
    return isMade || std::ranges::any_of(project.scenes, [&](const Scene& scene) {
               const auto isOne = [&](const auto& entry) { return project.isKindOf(entry.type, type); };
               return std::ranges::any_of(*scene.placements, isOne) || std::ranges::any_of(scene.fills, isOne);
           });
}

bool countsDown(const Project& project, const Variable& variable) {
    bool rises = false;
    bool falls = false;
    forEachAction(project, [&](const BranchContext& /*context*/, const Clause& action) {
        if (action.is(kinds::change()) && action.reference("variable") == variable.id && action.text("how") != "set") {
            const bool isNegative = numberOr0(parseValue(action.text("value"), ValueType::Real)) < 0;
            (isNegative == (action.text("how") == "add") ? falls : rises) = true;
        }
    });
    return rises == falls ? numberOr0(parseValue(toText(variable.initial), ValueType::Real)) > 0 : falls;
}

} // namespace mimica::habits
