#include "interpreter/builtins/collisions.h"

#include "interpreter/builtins/bodies.h"

#include <cmath>

namespace mimica {
namespace {

/// Bodies that overlap by less than this only touch.
constexpr double contactSlack = 1.0 / 2048;

/// Whether the scene's edges stop a character.
bool isFencedIn(const ExternalCall& call, AgentRef agent) {
    return call.state.space.edges == Edges::Block && !call.classes[agent.table].lifetime.leavesAtEdge;
}

/// The share of `move` that a body can make before it crosses the border of `scene`.
double shareWithin(const Box& scene, const Box& body, Point move) {
    double share = 1;
    for (const auto axis : {&Point::x, &Point::y}) {
        if (move.*axis != 0) {
            const double room = move.*axis > 0 ? scene.high.*axis - body.high.*axis : body.low.*axis - scene.low.*axis;
            share = std::min(share, std::max(room, 0.0) / std::abs(move.*axis));
        }
    }
    return share;
}

/// The share of `move` that a character can make before it runs into a solid. One that it overlaps already is no
/// obstacle.
double shareBeforeSolids(const ExternalCall& call, AgentRef agent, Point move) {
    const State& state = call.state;
    const Point place = state.position(agent);
    double share = 1;
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        if (!call.classes[type].body.solid) {
            continue;
        }
        const Point size = call.classes[agent.table].body.size + call.classes[type].body.size;
        const Box path = Box::around(place + move * 0.5, size + Point{std::abs(move.x), std::abs(move.y)});
        state.tables[type].forEachNear(path, [&](std::uint32_t row) {
            const Box obstacle = Box::around(state.space.offset(place, state.position({type, row})), size);
            if (AgentRef{type, row} != agent && !obstacle.grown({-contactSlack, -contactSlack}).contains({})) {
                share = std::min(share, shareBeforeEntering(obstacle, {}, move, contactSlack));
            }
        });
    }
    return share;
}

double clearance(const ExternalCall& call) {
    const AgentRef agent = call.agent(0);
    const double distance = std::clamp(call.number(2), -limits::distance, limits::distance);
    const Point move = Rotation(call.number(1)).apply({distance, 0});
    double share = call.flag(3) ? shareBeforeSolids(call, agent, move) : 1;
    if (isFencedIn(call, agent)) {
        share = std::min(share, shareWithin(call.state.space.bounds(), bodyOf(call.classes, call.state, agent), move));
    }
    return quantised(distance * share);
}

/// How a character comes off something.
struct Rebound {
    /// The way that the surface faces. Each coordinate is -1, 0 or 1, and in a corner both are set.
    Point normal;
    /// Where the character was when it hit.
    Point place;
    double before = 0;
    double after = 0;
    /// The share of the last step after which it hit.
    double moment = 1;

    /// Mirrors the facing in each surface that it points into.
    static Rebound mirrored(Point normal, Point place, double rotation) {
        const Point heading = Rotation(rotation).apply({1, 0});
        double after = heading.x * normal.x < 0 ? 180 - rotation : rotation;
        after = heading.y * normal.y < 0 ? -after : after;
        return {normal, place, rotation, normalAngle(after)};
    }

    /// The parts are in the order of the choices of the parameter "part".
    [[nodiscard]] double operator[](std::uint32_t part) const {
        return std::array{after != before ? 1.0 : 0.0, after, place.x, place.y, normal.y, moment}.at(part);
    }
};

double edgeRebound(const ExternalCall& call) {
    const AgentRef agent = call.agent(0);
    const Box body = bodyOf(call.classes, call.state, agent);
    const Point far = call.state.space.bounds().high - body.high;
    const double within = call.number(1) + 2 * contactSlack;
    const auto sideOf = [&](double low, double high) {
        return (low < within ? 1.0 : 0.0) - (high < within ? 1.0 : 0.0);
    };
    const Point normal{sideOf(body.low.x, far.x), sideOf(body.low.y, far.y)};
    return Rebound::mirrored(normal, call.state.position(agent),
                             call.state.value(agent, slot::rotation))[call.index(2)];
}

/// The normal of the side, or else of the top or bottom, that is toward a point.
Point faceToward(bool isSide, Point at) {
    return isSide ? Point{at.x < 0 ? -1.0 : 1.0, 0} : Point{0, at.y < 0 ? -1.0 : 1.0};
}

/// The face of a box round the origin that a point is nearest to, or furthest outside of.
Point nearestFace(Point half, Point at) {
    return faceToward(std::abs(at.x) - half.x > std::abs(at.y) - half.y, at);
}

double rebound(const ExternalCall& call) {
    constexpr double widestAim = 60;
    const State& state = call.state;
    const AgentRef agent = call.agent(0);
    const AgentRef other = call.agent(1);
    const Point otherSize = bodySizeOf(call.classes, state, other);
    const Point half = (bodySizeOf(call.classes, state, agent) + otherSize) * 0.5;
    // The other stands still at the origin, and the character is a point that makes the moves of both.
    const Point move = lastMoveOf(state, agent) - lastMoveOf(state, other);
    const Point from = state.space.offset(state.position(other), state.position(agent)) - move;
    const Box target{half * -1, half};
    const double share =
        target.grown({-contactSlack, -contactSlack}).contains(from) ? 1 : shareBeforeEntering(target, from, move, 0);
    const Point hit = from + move * share;
    const Point back = lastMoveOf(state, agent) * (1 - share);
    const Point place = state.position(agent) - Point{quantised(back.x), quantised(back.y)};
    const double rotation = state.value(agent, slot::rotation);
    const bool aims = call.flag(2);
    // A bat is always hit on a long side, even where it is swung into the ball.
    const Point normal =
        aims && otherSize.x != otherSize.y ? faceToward(otherSize.y > otherSize.x, from) : nearestFace(half, hit);
    Rebound result = Rebound::mirrored(normal, place, rotation);
    result.moment = share;
    if (aims && result.after != result.before) {
        const double outward = normal.x != 0 ? 90 - 90 * normal.x : 180 + 90 * normal.y;
        const double toTheLeft = normal.x != 0 ? -normal.x * hit.y / half.y : normal.y * hit.x / half.x;
        result.after = normalAngle(outward + quantised(widestAim * std::clamp(toTheLeft, -1.0, 1.0)));
    }
    return result[call.index(3)];
}

} // namespace

void addCollisionFunctions(Externals& externals) {
    using enum ValueType;
    const ExternalParameter who{"who", Agent};
    const ExternalParameter part{
        "part", String, ExternalParameter::Passing::Choice, {}, {"turns", "rotation", "x", "y", "normalY", "moment"}};
    externals.add({"Clearance", Real, {who, {"heading"}, {"distance"}, {"solids", Boolean}}, Reads{}}, clearance);
    externals.add({"EdgeRebound", Real, {who, {"within"}, part}, Reads{Fact::Rotation}}, edgeRebound);
    externals.add(
        {"Rebound", Real, {who, {"off", Agent}, {"aims", Boolean}, part}, Reads{Fact::Rotation, Fact::LastMove}, true},
        rebound);
}

} // namespace mimica
