#include "asmobj/visual/edit/guesses.h"

#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/edit/habits.h"
#include "asmobj/visual/edit/smooth.h"

#include <algorithm>
#include <cmath>

namespace mimica {

namespace {

bool hasCondition(const Branch& branch, const Kind& kind) {
    return std::ranges::count(branch.conditions, &kind, &Clause::kind) > 0;
}

/// Whether the actor goes or turns the way on the screen that its key stands for.
bool followsKey(const Sketch& sketch) {
    const std::optional<double> angle = steeringAngleOf(sketch.branch());
    const Figure actor = sketch.figures().front();
    const Point way = unproject(actor.after.offset, angle.value_or(0));
    return angle && ((way.x > 0 && way.y == 0) ||
                     (sketch.actionOn(Id::None, kinds::turn()) != nullptr && actor.after.rotation == *angle));
}

/// Whether the actor goes sideways, though its picture has no sides to speak of.
bool driftsSideways(const Sketch& sketch) {
    const Figure actor = sketch.figures().front();
    return !habits::showsFacing(sketch.project(), actor.type) && sketch.actionOn(Id::None, kinds::turn()) == nullptr &&
           std::abs(unproject(actor.after.offset, actor.before.rotation).y) > 0.5;
}

/// Whether the actor only turns, and does so by a key or by chance. It then chooses among the ways that are open.
bool picksItsWay(const Sketch& sketch) {
    return sketch.onlyTurns() && (steeringAngleOf(sketch.branch()) || hasCondition(sketch.branch(), kinds::chance()));
}

bool showsCollision(const Sketch& sketch, Id area) {
    const Clause* found = sketch.branch().find(area);
    return found != nullptr && isCollision(sketch.context(), *found);
}

/// Whether the actor would move by a whole drag in each of many steps a second.
bool rushes(const Sketch& sketch) {
    const Clause* move = sketch.actionOn(Id::None, kinds::move());
    return move != nullptr && move->offset() != Point{} && !isGlide(*move) &&
           sketch.branch().actions.size() == 1 + (sketch.actionOn(Id::None, kinds::turn()) == nullptr ? 0U : 1U) &&
           repeats(sketch.branch()) && isSmooth(sketch.project());
}

/// Whether a character that is seen from the side goes left or right by a key. It should then look where it goes.
bool walksSideways(const Sketch& sketch) {
    const Point way = sketch.figures().front().after.offset;
    return followsKey(sketch) && way.x != 0 && way.y == 0 &&
           sketch.project().bodyOf(sketch.owner()).turning == Turning::Flip;
}

/// Whether the actor always moves, and bounces off the edges. A bounce turns its facing, which its move must follow.
bool fliesFreely(const Sketch& sketch) {
    const Branch& branch = sketch.branch();
    return branch.conditions.empty() && branch.actions.size() == 2 &&
           sketch.actionOn(Id::None, kinds::bounce()) != nullptr && sketch.figures().front().after.offset != Point{} &&
           !sketch.project().challenge;
}

bool fightsGravity(const Sketch& sketch) {
    return goesStraightUp(sketch) && sketch.project().physicsOf(sketch.owner()).gravity > 0;
}

} // namespace

std::optional<double> steeringAngleOf(const Branch& branch) {
    const std::string key = steeringKeyOf(branch);
    const auto& keys = isArrowKey(key) ? arrowKeys : letterKeys;
    return key.empty() ? std::nullopt
                       : std::optional(90.0 * static_cast<double>(std::ranges::find(keys, key) - keys.begin()));
}

bool isNeighbour(const BranchContext& context, const Clause& area) {
    const double reach = 1.5 * context.project.grid;
    return isPlainArea(area) && context.isSingle(area.id) && area.who() == Id::None && area.text("match") == "centre" &&
           boxOf(area).size() == Point{1, 1} * context.project.grid &&
           std::max(std::abs(area.offset().x), std::abs(area.offset().y)) < reach;
}

bool isCollision(const BranchContext& context, const Clause& area) {
    if (!isNeighbour(context, area) || hasCondition(context.branch, kinds::key())) {
        return false;
    }
    const auto hasAction = [&](const std::function<bool(const Clause&)>& test) {
        return std::ranges::any_of(context.branch.actions, test);
    };
    const auto removes = [&](Id who) {
        return hasAction([who](const Clause& one) { return one.is(kinds::remove()) && one.who() == who; });
    };
    // A rule that only steers, follows or pushes must see its neighbour coming, and so must one that breeds with it.
    const bool hasConsequence = hasAction([](const Clause& one) {
        return !one.has("first") && !one.is(kinds::move()) && !one.has("whom") && !one.isCreation() && !one.isCall();
    });
    const bool pushes = hasAction([&](const Clause& one) { return one.is(kinds::move()) && one.who() == area.id; });
    return hasConsequence && !pushes &&
           (habits::travels(context.project, area.reference("class")) || (removes(Id::None) && removes(area.id)));
}

void findByTouch(Sketch& sketch, Id area) {
    Clause touch = *sketch.branch().find(area);
    if (touch.text("range") == "dropped") {
        return;
    }
    if (const Clause* move = sketch.actionOn(Id::None, kinds::move());
        move != nullptr && move->offset() == touch.offset()) {
        sketch.drop(move->id);
    }
    sketch.put(touch.set("range", std::string("touch")));
}

bool isMeantAsNew(const Sketch& sketch, Id type) {
    // Few rules make somebody in every step, so one without a reason yet is waiting for its reason.
    return !sketch.branch().conditions.empty() || !habits::isAround(sketch.project(), type);
}

void turnWhenBlockedBy(Sketch& sketch, Id obstacle) {
    const std::vector<Clause> conditions = sketch.branch().conditions;
    Clause chance = *std::ranges::find(conditions, &kinds::chance(), &Clause::kind);
    if (obstacle == Id::None) {
        for (const Clause& member : conditions) {
            if (member.id == chance.anyOf || (member.anyOf == chance.anyOf && member.id != chance.id)) {
                sketch.drop(member.id);
            }
        }
        return;
    }
    chance.anyOf = sketch.put(Clause::of(kinds::anyOf()));
    sketch.put(chance);
    Clause ahead = *sketch.branch().find(sketch.require(obstacle, sketch.toStage({1.0 * sketch.project().grid, 0})));
    ahead.anyOf = chance.anyOf;
    sketch.put(ahead);
}

void bounceOff(Sketch& sketch, Id area) {
    findByTouch(sketch, area);
    const Id type = sketch.context().classOf(area);
    const bool isBat = std::ranges::all_of(sketch.project().scenes, [&](const Scene& scene) {
        return std::ranges::count_if(*scene.placements, [&](const Placement<Id>& one) {
                   return sketch.project().isKindOf(one.type, type);
               }) <= 2;
    });
    sketch.put(Clause::of(kinds::bounce()).set("whom", area).set("aims", isBat));
}

bool goesStraightUp(const Sketch& sketch) {
    const Point way = sketch.figures().front().after.offset;
    return way.x == 0 && way.y < 0;
}

void leapInstead(Sketch& sketch) {
    // The extra half cell takes it over the edge of a platform at the height that was shown.
    const double grid = sketch.project().grid;
    const double height = std::max(2 * grid, -sketch.figures().front().after.offset.y) + grid / 2;
    sketch.moveTo(Id::None, {});
    sketch.put(Clause::of(kinds::leap()).set("height", height));
}

void guessPace(Sketch& sketch, const Sketch& before) {
    if (const Clause* move = sketch.actionOn(Id::None, kinds::move());
        move != nullptr && rushes(sketch) != rushes(before)) {
        sketch.put(Clause(*move).set("pace", rushes(sketch) ? usualPace : 0));
    }
}

void guess(Sketch& sketch, const Sketch& before) {
    const auto hasBecome = [&](const auto& holds) { return std::invoke(holds, sketch) && !std::invoke(holds, before); };
    if (hasBecome(fliesFreely)) {
        sketch.launch();
    }
    if (hasBecome(&Sketch::hasArrowKeyCondition) || hasBecome(followsKey) || hasBecome(driftsSideways)) {
        sketch.setFrame(Frame::World);
    } else if (hasBecome(&Sketch::onlyTurns) && !steeringAngleOf(sketch.branch()) &&
               sketch.frame() == habits::usualFrame(sketch.project(), sketch.owner()) &&
               sketch.figures().front().after.rotation != sketch.figures().front().before.rotation) {
        sketch.setFrame(Frame::FirstPerson);
    }
    // A player expects to keep moving for as long as she holds the key.
    if (hasBecome(followsKey) && !sketch.hasArrowKeyCondition()) {
        sketch.holdSteeringKeys();
    }
    if (hasBecome(walksSideways)) {
        sketch.turnTo(Id::None, steeringAngleOf(sketch.branch()).value_or(0));
    }
    if (hasBecome(fightsGravity)) {
        leapInstead(sketch);
    }
    guessPace(sketch, before);
    if (hasBecome(picksItsWay)) {
        const std::vector<Id> obstacles = habits::obstaclesOf(sketch.project(), sketch.owner());
        std::ranges::for_each(obstacles, [&](Id obstacle) { sketch.setGuard(obstacle, true); });
        if (!obstacles.empty() && sketch.frame() == Frame::FirstPerson &&
            hasCondition(sketch.branch(), kinds::chance()) && !hasCondition(sketch.branch(), kinds::anyOf())) {
            turnWhenBlockedBy(sketch, obstacles.front());
        }
    }
    for (const Clause& area : std::vector(sketch.branch().conditions)) {
        const Clause* was = before.branch().find(area.id);
        if (showsCollision(sketch, area.id) && !showsCollision(before, area.id) && (was == nullptr || !isTouch(*was))) {
            findByTouch(sketch, area.id);
        }
    }
}

} // namespace mimica
