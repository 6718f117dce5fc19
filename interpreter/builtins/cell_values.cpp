#include "interpreter/builtins/cell_values.h"

#include "asmobj/support/limits.h"
#include "interpreter/state/cells.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace mimica {
namespace {

/// The amount of a call's cell value at an offset from its agent, or std::nullopt outside the scene.
std::optional<double> amountNear(const ExternalCall& call, Point offset = {}) {
    const std::optional<std::size_t> cell = cellNumber(call.state.space, call.state.position(call.agent(0)) + offset);
    const std::span<const double> amounts = call.state.cells[call.index(1)].values();
    return cell ? std::optional(amounts.empty() ? 0 : amounts[*cell]) : std::nullopt;
}

/// The bearing of the neighbouring cell with the most scent or, for `away`, the least scent above 0. It is -1 if no
/// neighbour is better than the agent's own cell.
double scentBearing(const ExternalCall& call) {
    const double ahead = 90 * std::round(call.state.value(call.agent(0), slot::rotation) / 90);
    const double sign = call.flag(2) ? -1 : 1;
    double best = sign * amountNear(call).value_or(0);
    double way = -1;
    for (const double turn : {0, 90, 270, 180}) {
        const double strength = amountNear(call, project({call.state.space.grid, 0}, ahead + turn)).value_or(0);
        if (strength > 0 && sign * strength > best) {
            best = sign * strength;
            way = normalAngle(ahead + turn);
        }
    }
    return way;
}

/// The bearing of the highest of the eight cells around, or of the three places a cell ahead. Of equals, the one that
/// needs the least turn wins. It is -1 where no cell around is above the agent's own, or nothing is ahead.
double uphillBearing(const ExternalCall& call) {
    constexpr std::array turns{0, 45, -45, 90, -90, 135, -135, 180};
    const double sign = call.flag(2) ? -1 : 1;
    const bool looksAhead = call.flag(3);
    const double grid = call.state.space.grid;
    const double rotation = call.state.value(call.agent(0), slot::rotation);
    const double ahead = looksAhead ? rotation : 45 * std::round(rotation / 45);
    const std::optional<double> own = amountNear(call);
    double best = own && !looksAhead ? sign * *own : -std::numeric_limits<double>::infinity();
    double way = -1;
    for (const int turn : std::span(turns).first(looksAhead ? 3 : turns.size())) {
        const Point stride = project({grid, 0}, ahead + turn);
        const Point toNeighbour = Point{std::round(stride.x / grid), std::round(stride.y / grid)} * grid;
        const std::optional<double> amount = amountNear(call, looksAhead ? stride : toNeighbour);
        if (amount && sign * *amount > best) {
            best = sign * *amount;
            way = normalAngle(ahead + turn);
        }
    }
    return way;
}

/// Adds up each column from the top, and then the columns from the left. The processor can do several columns at once.
double totalOf(const ExternalCall& call) {
    const std::span<const double> amounts = call.state.cells[call.index(0)].values();
    std::vector<double> columns(amounts.empty() ? 0 : static_cast<std::size_t>(call.state.space.columns));
    for (std::size_t first = 0; first < amounts.size(); first += columns.size()) {
        std::transform(columns.begin(), columns.end(), &amounts[first], columns.begin(), std::plus<>());
    }
    return std::accumulate(columns.begin(), columns.end(), 0.0);
}

} // namespace

void spreadScent(State& state, std::size_t layer, Point source, std::uint32_t reach, const ClassTable& classes,
                 std::uint32_t around) {
    const Space& space = state.space;
    const std::span<double> amounts = editCells(state, layer);
    const double strongest = std::min<std::uint32_t>(reach, limits::scentReach);
    std::deque<std::pair<Point, double>> open{{cellCentre(source, space.grid), strongest}};
    for (; !open.empty(); open.pop_front()) {
        const auto [point, strength] = open.front();
        const std::optional<std::size_t> cell = cellNumber(space, point);
        if (cell && strength > 0 && amounts[*cell] < strength &&
            (strength == strongest || !isTaken(state, classes[around], *cell, classes))) {
            amounts[*cell] = strength;
            for (const Point way : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
                open.emplace_back(point + way * space.grid, strength - 1);
            }
        }
    }
}

void addCellValueFunctions(Externals& externals) {
    using enum ValueType;
    using enum ExternalParameter::Passing;
    using Call = const ExternalCall&;
    const ExternalParameter who{"who", Agent};
    const ExternalParameter scent{"scent", String, ScentName};
    const ExternalParameter cells{"cells", String, CellValueName};
    const auto option = [](std::string name) { return ExternalParameter{std::move(name), Boolean, ByValue, false}; };
    externals.add({"ScentAt", Integer, {who, scent}, Reads{}}, [](Call call) {
        return static_cast<std::int64_t>(
            std::clamp(amountNear(call).value_or(0), -limits::wholeNumber, limits::wholeNumber));
    });
    externals.add({"ScentBearing", Real, {who, scent, option("away")}, Reads{Fact::Rotation}}, scentBearing);
    externals.add({"CellAmount", Real, {who, cells}, Reads{}}, [](Call call) { return amountNear(call).value_or(0); });
    externals.add({"UphillBearing", Real, {who, cells, option("down"), option("ahead")}, Reads{Fact::Rotation}},
                  uphillBearing);

    externals.add({"CellSum", Real, {cells}, Reads{}, false, true}, totalOf);
    externals.add({"CellMean", Real, {cells}, Reads{}, false, true},
                  [](Call call) { return totalOf(call) / static_cast<double>(cellTotal(call.state.space)); });
    for (const bool isHighest : {false, true}) {
        externals.add({isHighest ? "CellMax" : "CellMin", Real, {cells}, Reads{}, false, true}, [isHighest](Call call) {
            const std::span<const double> amounts = call.state.cells[call.index(0)].values();
            return amounts.empty() ? 0 : isHighest ? std::ranges::max(amounts) : std::ranges::min(amounts);
        });
    }
}

} // namespace mimica
