#pragma once

#include "interpreter/externals.h"

// The cells of a scene, numbered from 0 in reading order.

namespace mimica {

[[nodiscard]] std::size_t cellTotal(const Space& space);
/// None outside a scene that does not wrap.
[[nodiscard]] std::optional<std::size_t> cellNumber(const Space& space, Point point);
/// Whether the body of a character of a class covers the middle of a cell, or its centre is in the cell.
[[nodiscard]] bool isTaken(const State& state, const ClassInfo& type, std::size_t cell, const ClassTable& classes);

/// EmptyCellX, EmptyCellY and AtEdge.
void addCellFunctions(Externals& externals);

} // namespace mimica
