#pragma once

#include "asmobj/model/class_table.h"
#include "interpreter/state/state.h"

// The cells of a scene, numbered from 0 in reading order.

namespace mimica {

[[nodiscard]] std::size_t cellTotal(const Space& space);
[[nodiscard]] Point centreOfCell(const Space& space, std::size_t cell);
/// None outside a scene that does not wrap.
[[nodiscard]] std::optional<std::size_t> cellNumber(const Space& space, Point point);
/// Whether the body of a character of a class covers the middle of a cell, or its centre is in the cell.
[[nodiscard]] bool isTaken(const State& state, const ClassInfo& type, std::size_t cell, const ClassTable& classes);

} // namespace mimica
