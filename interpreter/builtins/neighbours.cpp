#include "interpreter/builtins/neighbours.h"

#include "interpreter/builtins/bodies.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mimica {

namespace {

using Found = std::vector<AgentRef>;

// The first parameters of every search in this file, except that Anywhere and Held have no base, and
// Holding has its own order.
enum NeighbourArgument : std::uint8_t { Variable, Searcher };

/// Appends the agents of the variable's class, other than the base, that are in or near `box` and pass a test.
template <typename Test>
void gather(const ExternalCall& call, const Box& box, Found& found, const Test& test) {
    for (const std::uint32_t member : call.classes[call.index(Variable)].family) {
        call.state.tables[member].forEachNear(box, [&](std::uint32_t row) {
            if (const AgentRef agent{member, row}; agent != call.agent(Searcher) && test(agent)) {
                found.push_back(agent);
            }
        });
    }
}

Sight anywhere(const ExternalCall& call, Found& found) {
    for (const std::uint32_t member : call.classes[call.index(Variable)].family) {
        for (std::uint32_t row = 0; row < call.state.tables[member].size(); ++row) {
            found.push_back({member, row});
        }
    }
    return Sight::Clear;
}

/// Finds the agent with the id that a value holds.
Sight held(const ExternalCall& call, Found& found) {
    for (const std::uint32_t member : call.classes[call.index(Variable)].family) {
        if (const auto row = call.state.tables[member].findRow(static_cast<AgentId>(std::max(0.0, call.number(1))))) {
            found.push_back({member, *row});
        }
    }
    return Sight::Clear;
}

/// Finds the agents of a class that hold the base in an attribute. The arguments are class, attribute, found and base.
Sight holding(const ExternalCall& call, Found& found) {
    for (const std::uint32_t member : call.classes[call.index(2)].family) {
        const ClassInfo& type = call.classes[member];
        if (std::ranges::count(type.ancestry, call.index(0)) == 0) {
            continue;
        }
        for (const Table::Holder& holder :
             call.state.tables[member].holdersOf(call.state.id(call.agent(3)), call.index(1), type.links)) {
            found.push_back({member, holder.row});
        }
    }
    return Sight::Clear;
}

Sight within(const ExternalCall& call, Found& found) {
    const Point centre = call.state.position(call.agent(Searcher));
    const double reach = reachOfWithin(call.number(2));
    gather(call, Box::around(centre, {2 * reach, 2 * reach}), found, [&](AgentRef other) {
        return distanceBetween(call.state.space, centre, call.state.position(other)) <= reach;
    });
    return Sight::Clear;
}

Sight met(const ExternalCall& call, Found& found) {
    const State& state = call.state;
    const auto cellNow = [&](AgentRef agent) {
        const bool isCentred = state.tables[agent.table].centredCells()[agent.row] != CentredCell::None;
        return isCentred ? state.position(agent) : cellCentre(state.position(agent), state.space.grid);
    };
    const auto cellBefore = [&](AgentRef agent) {
        return cellCentre(state.tables[agent.table].cameFrom(agent.row, state.step), state.space.grid);
    };
    const Point now = cellNow(call.agent(Searcher));
    const Point before = cellBefore(call.agent(Searcher));
    gather(call, {now, now}, found, [&](AgentRef other) { return cellNow(other) == now; });
    if (before != now) {
        gather(call, {before, before}, found,
               [&](AgentRef other) { return cellNow(other) == before && cellBefore(other) == now; });
    }
    return Sight::Clear;
}

/// Whether a point that has just come to `now` by `move` is less than `half` from the origin along both axes, or came
/// that near on its way. If it was that near before the move, that has been counted already.
bool isOrPassedWithin(Point half, Point now, Point move) {
    const auto isWithin = [half](Point at) { return std::abs(at.x) < half.x && std::abs(at.y) < half.y; };
    return isWithin(now) || (!isWithin(now - move) && shareBeforeEntering({half * -1, half}, now - move, move, 0) < 1);
}

/// Finds the agents whose bodies overlap that of the base, or crossed it in the last step.
Sight touched(const ExternalCall& call, Found& found) {
    constexpr double hair = 1.0 / 2048;
    const State& state = call.state;
    const AgentRef base = call.agent(Searcher);
    if (isHidden(call.classes, state, base)) {
        return Sight::Clear;
    }
    const Point ownSize = bodySizeOf(call.classes, state, base);
    const Body& own = call.classes[base.table].body;
    const Point place = state.position(base);
    const Point ownMove = lastMoveOf(state, base);
    for (const std::uint32_t member : call.classes[call.index(Variable)].family) {
        const Table& table = state.tables[member];
        const Body& body = call.classes[member].body;
        const Point reach = (ownSize + body.size * largestScaleOf(call.classes[member])) * 0.5 +
                            Point{std::abs(ownMove.x) + 1, std::abs(ownMove.y) + 1} + table.longestMove();
        // Solids cannot overlap, so for two of them it is enough to be side by side.
        const double side = own.solid && body.solid ? hair : -hair;
        table.forEachNear(Box::around(place, reach * 2), [&](std::uint32_t row) {
            const AgentRef other{member, row};
            const Point now = state.space.offset(place, table.position(row));
            const Point move = lastMoveOf(state, other) - ownMove;
            const Point half = (ownSize + bodySizeOf(call.classes, state, other)) * 0.5;
            if (other != base && !isHidden(call.classes, state, other) &&
                (isOrPassedWithin(half + Point{side, -hair}, now, move) ||
                 (side > 0 && isOrPassedWithin(half + Point{-hair, side}, now, move)))) {
                found.push_back(other);
            }
        });
    }
    return Sight::Clear;
}

/// Finds the agents that stand in an unbroken line from the base, a stride apart.
Sight row(const ExternalCall& call, Found& found) {
    const Space& space = call.state.space;
    const Point stride{call.number(2), call.number(3)};
    const Point cell{space.grid, space.grid};
    // In a scene that wraps, the line ends where it comes round.
    std::set<std::pair<std::uint32_t, std::uint32_t>> seen;
    Point place = call.state.position(call.agent(Searcher));
    for (std::size_t before = found.size();; before = found.size()) {
        place = space.wrapped(place + stride);
        gather(call, Box::around(place, cell), found, [&](AgentRef other) {
            return Box::around({}, cell).contains(space.offset(place, call.state.position(other))) &&
                   seen.emplace(other.table, other.row).second;
        });
        if (found.size() == before) {
            return Sight::Clear;
        }
    }
}

} // namespace

double bearingBetween(const State& state, AgentRef from, AgentRef to) {
    const Point way = state.space.offset(state.position(from), state.position(to));
    if (way == Point{}) {
        return state.value(from, slot::rotation);
    }
    // Rounding hides the last bits of atan2, which differ between systems and between quarter turns.
    return normalAngle(quantised(std::atan2(-way.y, way.x) * 180 / std::numbers::pi));
}

void addNeighbourFunctions(Externals& externals) {
    const ExternalParameter found{"found", ValueType::Agent, ExternalParameter::Passing::ByReference};
    const ExternalParameter base{"base", ValueType::Agent};
    const std::vector<ExternalParameter> two{{"from", ValueType::Agent}, {"to", ValueType::Agent}};
    externals.addSearch({"Anywhere", ValueType::Boolean, {found}, Reads{}}, anywhere);
    externals.addSearch({"Within", ValueType::Boolean, {found, base, {"distance"}}, Reads{}}, within);
    externals.addSearch({"Met", ValueType::Boolean, {found, base}, Reads{Fact::LastMove}, true}, met);
    externals.addSearch({"Touched", ValueType::Boolean, {found, base}, Reads{Fact::LastMove}, true}, touched);
    externals.addSearch({"Row", ValueType::Boolean, {found, base, {"x"}, {"y"}}, Reads{}}, row);
    const ExternalParameter type{"class", ValueType::String, ExternalParameter::Passing::ClassName};
    const ExternalParameter link{"attribute", ValueType::String, ExternalParameter::Passing::LinkName};
    externals.addSearch({"Held", ValueType::Boolean, {found, {"id", ValueType::Integer}}, Reads{Fact::AgentId}}, held);
    externals.addSearch({"Holding", ValueType::Boolean, {type, link, found, base}, Reads{Fact::AgentId}}, holding);
    externals.add({"Distance", ValueType::Real, two, Reads{}}, [](const ExternalCall& call) {
        return distanceBetween(call.state.space, call.state.position(call.agent(0)),
                               call.state.position(call.agent(1)));
    });
    externals.add({"Bearing", ValueType::Real, two, Reads{Fact::Rotation}},
                  [](const ExternalCall& call) { return bearingBetween(call.state, call.agent(0), call.agent(1)); });
}

} // namespace mimica
