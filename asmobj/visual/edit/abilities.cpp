#include "asmobj/visual/edit/abilities.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/physics.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/habits.h"
#include "asmobj/visual/edit/smooth.h"

#include <algorithm>
#include <cmath>

namespace mimica::edits {
namespace {

/// The class of the scenery straight below the first character of a class in a scene, or Id::None.
Id groundBelow(const Project& project, const Scene& scene, Id type) {
    const std::vector<Placement<Id>>& all = *scene.placements;
    const auto faller =
        std::ranges::find_if(all, [&](const Placement<Id>& one) { return project.isKindOf(one.type, type); });
    const Placement<Id>* ground = nullptr;
    for (auto one = all.begin(); faller != all.end() && one != all.end(); ++one) {
        const Point way = one->position - faller->position;
        if (way.y > 0 && (ground == nullptr || one->position.y < ground->position.y) &&
            std::abs(way.x) <= project.bodyOf(one->type).size.x / 2) {
            ground = &*one;
        }
    }
    // What moves or is picked up is no ground.
    const bool isScenery = ground != nullptr && !habits::travels(project, ground->type) &&
                           std::ranges::count(habits::removedClasses(project), ground->type) == 0;
    return isScenery ? ground->type : Id::None;
}

void makeSolid(Project& project, Id type) {
    changeBody(project, type, [](Body& body) { body.solid = true; });
}

bool asksAboutDragging(const Clause& condition) {
    return condition.isSearch() ? condition.text("range") == "dropped"
                                : condition.is(kinds::pointer()) && condition.text("does").starts_with("dr");
}

} // namespace

void setPhysics(Project& project, Id type, Physics physics) {
    const bool beginsToFall = physics.gravity > 0 && project.physicsOf(type).gravity == 0;
    CharacterClass& changed = project.classAt(type);
    changed.physics = physics == project.physicsOf(changed.parent) ? std::nullopt : std::optional(physics);
    if (beginsToFall && type != rootClassId && !project.challenge) {
        makeSolid(project, type);
        for (const Scene& scene : project.scenes) {
            if (const Id ground = groundBelow(project, scene, type); ground != Id::None && ground != rootClassId) {
                makeSolid(project, ground);
            }
        }
    }
    makeSmooth(project);
}

void setDraggable(Project& project, Id type, bool isDraggable) {
    changeBody(project, type, [isDraggable](Body& body) { body.draggable = isDraggable; });
    makeSmooth(project);
}

void provideFor(Project& project, Id owner, const Branch& branch, const Branch& before) {
    for (const std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (const Clause& clause : *clauses) {
            const Id type = BranchContext{project, owner, branch, Frame::World}.classOf(clause.who());
            const Clause* was = before.find(clause.id);
            if (type == directorId || project.findClass(type) == nullptr ||
                (was != nullptr && asksAboutDragging(*was) == asksAboutDragging(clause))) {
                continue;
            }
            const Physics physics = project.physicsOf(type);
            if (asksAboutDragging(clause)) {
                setDraggable(project, type, true);
            } else if (clause.is(kinds::leap()) && physics.gravity == 0) {
                setPhysics(project, type, {physics.speed, usualPhysics.gravity});
            } else if (clause.is(kinds::bounce()) && !habits::travels(project, type) && !hasSpeed(project, type)) {
                setPhysics(project, type, {.speed = usualPhysics.speed});
            } else if (clause.is(kinds::goToPointer()) || clause.is(kinds::facePointer()) ||
                       clause.is(kinds::speed())) {
                makeSmooth(project);
            }
        }
    }
}

} // namespace mimica::edits
