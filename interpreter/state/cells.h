#pragma once

#include "asmobj/model/class_table.h"
#include "interpreter/state/state.h"

// The cells of a scene, numbered from 0 in reading order.

namespace mimica {

[[nodiscard]] std::size_t cellTotal(const Space& space);
[[nodiscard]] Point centreOfCell(const Space& space, std::size_t cell);
/// The number of the cell that holds a point, or std::nullopt if the point is outside a scene that does not wrap.
[[nodiscard]] std::optional<std::size_t> cellNumber(const Space& space, Point point);
/// Whether a character of the class `type` occupies a cell: its body covers the cell's centre, or its own centre is in
/// the cell.
[[nodiscard]] bool isTaken(const State& state, const ClassInfo& type, std::size_t cell, const ClassTable& classes);

/// The amounts of one of State::cells, to be changed.
[[nodiscard]] std::span<double> editCells(State& state, std::size_t layer);

} // namespace mimica
