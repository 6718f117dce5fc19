#include "tests/reference/bouncing.h"

#include <algorithm>
#include <limits>

namespace mimica::reference {
namespace {

constexpr double graze = 1.0 / 2048;

/// The distance between two bodies along each axis, which is below 0 where they overlap along it. Their centres are
/// `apart`, and `reach` is half the sum of their sizes.
Point gapsBetween(Point apart, Point reach) {
    return Point{std::abs(apart.x), std::abs(apart.y)} - reach;
}

bool areDeepInEachOther(Point apart, Point reach) {
    const Point gaps = gapsBetween(apart, reach);
    return std::max(gaps.x, gaps.y) < -graze;
}

/// After how many times `change` two such bodies meet. It is infinite unless they go on to overlap by over `depth`.
double timeToMeet(Point apart, Point reach, Point change, double depth) {
    constexpr double never = std::numeric_limits<double>::infinity();
    double meets = 0;
    double parts = never;
    for (const auto axis : {&Point::x, &Point::y}) {
        const double pace = std::abs(change.*axis);
        const double ahead = change.*axis > 0 ? -(apart.*axis) : apart.*axis;
        if (pace > 0) {
            meets = std::max(meets, (ahead - reach.*axis) / pace);
            parts = std::min(parts, (ahead + reach.*axis - depth) / pace);
        } else if (std::abs(ahead) >= reach.*axis - depth) {
            return never;
        }
    }
    return meets < parts ? meets : never;
}

/// The room between a body and the top and left edges (`low`), and the other two (`high`).
Box roomRound(const World& world, const Agent& agent) {
    const Box body = world.boxOf(agent);
    return {body.low, world.size() - body.high};
}

Bounce mirror(Point normal, Point place, double facing) {
    const bool intoSide = normal.x > 0 ? facing > 90 && facing < 270 : normal.x < 0 && (facing < 90 || facing > 270);
    const bool intoLevel = normal.y > 0 ? facing > 0 && facing < 180 : normal.y < 0 && facing > 180;
    const double turned = intoSide ? 180 - facing : facing;
    return {normal, place, facing, inFullTurn(intoLevel ? -turned : turned)};
}

/// `end` says how far toward the right or lower end a bat was hit, from -1 to 1.
double aimedFacing(Point normal, double end) {
    const double turn = rounded(60 * std::clamp(end, -1.0, 1.0));
    if (normal.x != 0) {
        return inFullTurn(normal.x > 0 ? -turn : 180 + turn);
    }
    return normal.y > 0 ? 270 + turn : 90 - turn;
}

} // namespace

double clearanceOf(const World& world, AgentNumber who, double heading, double distance, bool solids) {
    const Agent& agent = world.agents.at(who);
    const Point way = Rotation(heading).apply({distance < 0 ? -1.0 : 1.0, 0});
    double free = std::abs(distance);
    if (world.scene().edges == Edges::Block && !world.program->classes[agent.type].lifetime.leavesAtEdge) {
        const Box room = roomRound(world, agent);
        for (const auto& [gap, pace] : {std::pair(room.low.x, -way.x), std::pair(room.low.y, -way.y),
                                        std::pair(room.high.x, way.x), std::pair(room.high.y, way.y)}) {
            free = pace > 0 ? std::min(free, std::max(gap, 0.0) / pace) : free;
        }
    }
    for (const auto& [number, other] : world.agents) {
        const Point apart = world.way(agent.position(), other.position()) * -1;
        const Point reach = (world.bodyOf(agent.type).size + world.bodyOf(other.type).size) * 0.5;
        if (solids && number != who && world.bodyOf(other.type).solid && !areDeepInEachOther(apart, reach)) {
            free = std::min(free, timeToMeet(apart, reach, way, graze));
        }
    }
    return rounded(std::copysign(free, distance)) + 0.0;
}

double Bounce::part(const std::string& name) const {
    const std::map<std::string, double> parts{
        {"rotation", facingAfter}, {"x", place.x},     {"y", place.y},
        {"normalY", normal.y},     {"moment", moment}, {"turns", facingAfter == facingBefore ? 0 : 1}};
    return parts.at(name) + 0.0;
}

Bounce bounceOffEdges(const World& world, const Agent& agent, double within) {
    const Box room = roomRound(world, agent);
    Point normal;
    for (const auto& [gap, away] : {std::pair(room.low.x, Point{1, 0}), std::pair(room.low.y, Point{0, 1}),
                                    std::pair(room.high.x, Point{-1, 0}), std::pair(room.high.y, Point{0, -1})}) {
        normal = gap < within + 1.0 / 1024 ? normal + away : normal;
    }
    return mirror(normal, agent.position(), agent.rotation());
}

Bounce bounceOff(const World& world, const Agent& agent, const Agent& other, bool aims) {
    const Point bat = world.sizeOf(other);
    const Point reach = (world.sizeOf(agent) + bat) * 0.5;
    const Point change = world.lastMoveOf(agent) - world.lastMoveOf(other);
    const Point before = world.way(other.position(), agent.position()) - change;
    const double moment = areDeepInEachOther(before, reach) ? 1 : std::min(1.0, timeToMeet(before, reach, change, 0));
    const Point then = before + change * moment;

    const bool isOblongBat = aims && bat.x != bat.y;
    const Point gaps = gapsBetween(then, reach);
    const bool isSide = isOblongBat ? bat.y > bat.x : gaps.x > gaps.y;
    const auto across = isSide ? &Point::x : &Point::y;
    const auto along = isSide ? &Point::y : &Point::x;
    Point normal;
    normal.*across = (isOblongBat ? before : then).*across < 0 ? -1 : 1;

    const Point place = agent.position() - rounded(world.lastMoveOf(agent) * (1 - moment));
    Bounce bounce = mirror(normal, place, agent.rotation());
    bounce.moment = moment;
    if (aims && bounce.facingAfter != bounce.facingBefore) {
        bounce.facingAfter = aimedFacing(normal, then.*along / reach.*along);
    }
    return bounce;
}

} // namespace mimica::reference
