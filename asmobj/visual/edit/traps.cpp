#include "asmobj/visual/edit/traps.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/timing.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/guesses.h"
#include "asmobj/visual/edit/habits.h"
#include "asmobj/visual/edit/mend.h"

#include <algorithm>

namespace mimica {

namespace {

bool mindsEdge(const Card& card) {
    const auto bouncesOffEdges = [](const Clause& one) {
        return one.is(kinds::bounce()) && one.reference("whom") == Id::None;
    };
    return std::ranges::any_of(card.branches, [&](const Branch& branch) {
        return std::ranges::count(branch.conditions, &kinds::edge(), &Clause::kind) > 0 ||
               std::ranges::any_of(branch.actions, bouncesOffEdges);
    });
}

/// Whether a class has a card that does nothing but move it, and never looks where it goes.
bool fliesBlindly(const Project& project, Id type) {
    const auto isBlindMove = [](const Card& card) {
        const Branch& last = card.branches.back();
        return card.enabled && last.conditions.empty() && last.actions.size() == 1 &&
               last.actions.front().is(kinds::move()) && last.actions.front().offset() != Point{};
    };

    const auto hasCard = [&](const auto& test) {
        return std::ranges::any_of(project.ancestry(type),
                                   [&](const CharacterClass* one) { return std::ranges::any_of(one->cards, test); });
    };
    return hasCard(isBlindMove) && !hasCard(mindsEdge);
}

/// Whether a turn that comes a step late would show: a player waits for it, or the character must find a gap with it.
bool isTurnUrgent(const Project& project, Id type, const Card& card) {
    return habits::goesItsOwnWay(project, type) &&
           (!habits::obstaclesOf(project, type).empty() || steeringAngleOf(card.branches.front()));
}

bool pilesUp(const Project& project, Id maker, Id made) {
    return !project.lifetimeOf(made).leavesAtEdge && !project.isKindOf(made, maker) && !project.bodyOf(made).solid &&
           std::ranges::count(project.scenes, Edges::Block, &Scene::edges) > 0 && fliesBlindly(project, made);
}

bool stopsAtEdge(const Scene& scene, Id type) {
    return scene.edges == Edges::Block && std::ranges::count(*scene.placements, type, &Placement<Id>::type) > 0;
}

bool strands(const Project& project, const CharacterClass& owner, const Card& card) {
    const Branch& branch = card.branches.front();

    return card.frame == Frame::World && card.symmetry == Symmetry::AsDrawn && card.group == Id::None &&
           !project.challenge &&
           std::ranges::all_of(branch.conditions, [](const Clause& one) { return one.is(kinds::every()); }) &&
           branch.actions.size() == 1 && branch.actions.front().is(kinds::move()) &&
           !branch.actions.front().flag("adds") && branch.actions.front().offset() != Point{} &&
           !project.lifetimeOf(owner.id).leavesAtEdge && !project.bodyOf(owner.id).solid &&
           std::ranges::none_of(owner.cards, mindsEdge) &&
           std::ranges::any_of(project.scenes, [&](const Scene& scene) { return stopsAtEdge(scene, owner.id); });
}

/// It is a trap only where the Director could run the card instead.
bool outlivesItself(const Project& project, const CharacterClass& owner, const Card& card) {
    const Branch& branch = card.branches.front();
    const auto waitsForNone = [&](const Clause& one) {
        return one.is(kinds::count()) && !one.negated && one.anyOf == Id::None &&
               project.isKindOf(owner.id, one.reference("class")) && one.formulas.empty() &&
               (one.text("relation") == "less"
                    ? one.number("number") <= 1
                    : one.number("number") == 0 && !one.text("relation").starts_with("greater"));
    };
    Branch asDirector = branch;
    const bool waits = std::ranges::any_of(branch.conditions, waitsForNone);
    if (waits) {
        prune(project, directorId, asDirector);
    }
    return waits && card.branches.size() == 1 && card.group == Id::None && asDirector == branch &&
           missingIn({project, directorId, branch, Frame::World}).empty();
}

} // namespace

std::optional<Trap> trapIn(const Project& project, const CharacterClass& owner, const Card& card) {
    if (!card.enabled || isBroken(project, owner, card)) {
        return std::nullopt;
    }
    if (outlivesItself(project, owner, card)) {
        return Trap{Trap::Kind::OutlivesItself, owner.id};
    }
    Timings timings(project);
    if (const Timing timing = timings.deciding(owner, card);
        timings.of(card).turnsLate && !timing.isEarly() && !timing.moves && isTurnUrgent(project, owner.id, card) &&
        std::ranges::any_of(card.branches, [](const Branch& branch) {
            return std::ranges::any_of(branch.actions, [](const Clause& one) { return one.has("first"); });
        })) {
        return Trap{Trap::Kind::LateTurn};
    }
    for (const Branch& branch : card.branches) {
        for (const Clause& area : branch.conditions) {
            if (isCollision({project, owner.id, branch, card.frame}, area) && habits::travels(project, owner.id) &&
                habits::travels(project, area.reference("class"))) {
                return Trap{Trap::Kind::PassesThrough, area.reference("class")};
            }
        }
        for (const Clause& action : branch.actions) {
            if (action.isCreation() && !action.flag("own") && pilesUp(project, owner.id, action.reference("class"))) {
                return Trap{Trap::Kind::PilesUp, action.reference("class")};
            }
        }
    }
    return owner.id != directorId && strands(project, owner, card) ? std::optional(Trap{Trap::Kind::Strands, owner.id})
                                                                   : std::nullopt;
}

void removeTrap(Project& project, Id card) {
    Card& edited = project.cardAt(card);
    const Id owner = project.ownerOf(card)->id;
    const std::optional<Trap> trap = trapIn(project, project.classAt(owner), edited);
    if (!trap) {
        return;
    }
    if (trap->kind == Trap::Kind::OutlivesItself) {
        edited.frame = Frame::World;
        edits::moveCard(project, card, directorId, 0);
        return;
    }
    if (trap->kind == Trap::Kind::PilesUp) {
        edits::letLeaveAtEdge(project, trap->about);
        return;
    }
    if (trap->kind == Trap::Kind::Strands) {
        for (Scene& scene : project.scenes) {
            scene.edges = stopsAtEdge(scene, owner) ? Edges::Wrap : scene.edges;
        }
        return;
    }
    const ProjectPtr before = std::make_shared<const Project>(project);
    for (Branch& branch : edited.branches) {
        Sketch sketch(before, owner, edited.frame, branch);
        for (const Clause& action : branch.actions) {
            if (trap->kind == Trap::Kind::LateTurn && action.has("first")) {
                sketch.put(Clause(action).set("first", true));
            }
        }
        for (const Clause& area : branch.conditions) {
            if (trap->kind == Trap::Kind::PassesThrough && isCollision(sketch.context(), area)) {
                findByTouch(sketch, area.id);
            }
        }
        branch = sketch.branch();
    }
}

} // namespace mimica
