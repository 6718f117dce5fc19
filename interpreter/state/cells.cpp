#include "interpreter/state/cells.h"

#include <algorithm>

namespace mimica {

Point centreOfCell(const Space& space, std::size_t cell) {
    const auto [row, column] = std::div(static_cast<int>(cell), space.columns);
    return Point{column + 0.5, row + 0.5} * space.grid;
}

std::size_t cellTotal(const Space& space) {
    return static_cast<std::size_t>(space.columns) * static_cast<std::size_t>(space.rows);
}

std::optional<std::size_t> cellNumber(const Space& space, Point point) {
    point = space.wrapped(point);
    const Space::Cell cell = space.cellOf(point);
    return space.bounds().contains(point)
               ? std::optional(static_cast<std::size_t>(cell.row * space.columns + cell.column))
               : std::nullopt;
}

bool isTaken(const State& state, const ClassInfo& type, std::size_t cell, const ClassTable& classes) {
    const Point centre = centreOfCell(state.space, cell);
    bool taken = false;
    for (const std::uint32_t member : type.family) {
        const Point size = classes[member].body.size;
        const Box reach = Box::around(centre, {std::max(size.x, state.space.grid), std::max(size.y, state.space.grid)});
        const Table& table = state.tables[member];
        table.forEachNear(reach, [&](std::uint32_t row) {
            taken = taken || reach.contains(centre + state.space.offset(centre, table.position(row)));
        });
    }
    return taken;
}

std::span<double> editCells(State& state, std::size_t layer) {
    std::vector<double>& amounts = state.cells[layer].edit();
    amounts.resize(cellTotal(state.space));
    return amounts;
}

} // namespace mimica
