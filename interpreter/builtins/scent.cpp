#include "interpreter/builtins/scent.h"

#include "asmobj/support/limits.h"
#include "interpreter/state/cells.h"

#include <deque>

namespace mimica {

namespace {

int strengthAt(const State& state, std::size_t scent, Point point) {
    const std::optional<std::size_t> cell = cellNumber(state.space, point);
    return cell && scent < state.scents.size() && !state.scents[scent].empty() ? state.scents[scent][*cell] : 0;
}

/// The bearing of the neighbouring cell with the most scent or, for `away`, the least scent above 0. It is -1 if no
/// neighbour is better than the agent's own cell.
double scentBearing(const ExternalCall& call) {
    const Point here = call.state.position(call.agent(0));
    const double ahead = 90 * std::round(call.state.value(call.agent(0), slot::rotation) / 90);
    const int sign = call.flag(2) ? -1 : 1;
    int best = sign * strengthAt(call.state, call.index(1), here);
    double way = -1;
    for (const double turn : {0, 90, 270, 180}) {
        const int strength =
            strengthAt(call.state, call.index(1), here + project({call.state.space.grid, 0}, ahead + turn));
        if (strength > 0 && sign * strength > best) {
            best = sign * strength;
            way = normalAngle(ahead + turn);
        }
    }
    return way;
}

} // namespace

void spreadScent(State& state, std::size_t scent, Point source, std::uint32_t reach, const ClassTable& classes,
                 std::uint32_t around) {
    const Space& space = state.space;
    state.scents.resize(std::max(state.scents.size(), scent + 1));
    std::vector<std::uint16_t>& field = state.scents[scent];
    field.resize(cellTotal(space));
    const auto strongest = static_cast<std::uint16_t>(std::min<std::uint32_t>(reach, limits::scentReach));
    std::deque<std::pair<Point, std::uint16_t>> open{{cellCentre(source, space.grid), strongest}};
    for (; !open.empty(); open.pop_front()) {
        const auto [point, strength] = open.front();
        const std::optional<std::size_t> cell = cellNumber(space, point);
        if (cell && field[*cell] < strength &&
            (strength == strongest || !isTaken(state, classes[around], *cell, classes))) {
            field[*cell] = strength;
            for (const Point way : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
                open.emplace_back(point + way * space.grid, strength - 1);
            }
        }
    }
}

void fadeScents(State& state) {
    for (std::vector<std::uint16_t>& field : state.scents) {
        for (std::uint16_t& strength : field) {
            strength -= strength > 0 ? 1 : 0;
        }
    }
}

void addScentFunctions(Externals& externals) {
    const ExternalParameter who{"who", ValueType::Agent};
    const ExternalParameter scent{"scent", ValueType::String, ExternalParameter::Passing::ScentName};
    externals.add({"ScentAt", ValueType::Integer, {who, scent}, Reads{}}, [](const ExternalCall& call) {
        return std::int64_t{strengthAt(call.state, call.index(1), call.state.position(call.agent(0)))};
    });
    externals.add({"ScentBearing",
                   ValueType::Real,
                   {who, scent, {"away", ValueType::Boolean, ExternalParameter::Passing::ByValue, false}},
                   Reads{Fact::Rotation}},
                  scentBearing);
}

} // namespace mimica
