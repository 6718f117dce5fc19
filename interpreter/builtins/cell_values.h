#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// Raises a cell value to `reach` at the source, and to one less for each cell of distance. It does not pass through
/// cells that hold a character of the class `around`, so it spreads round them.
void spreadScent(State& state, std::size_t layer, Point source, std::uint32_t reach, const ClassTable& classes,
                 std::uint32_t around);

/// Registers the functions that read cell values, scents among them.
void addCellValueFunctions(Externals& externals);

} // namespace mimica
