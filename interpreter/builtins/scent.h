#pragma once

#include "interpreter/builtins/externals.h"

// A scent is a whole number on each cell of the scene, which falls by one with each cell from its source and with
// each step.

namespace mimica {

/// Raises a scent to `reach` at the source, and to one less for each cell of distance. The scent does not pass through
/// cells that hold a character of the class `around`, so it spreads round them.
void spreadScent(State& state, std::size_t scent, Point source, std::uint32_t reach, const ClassTable& classes,
                 std::uint32_t around);
void fadeScents(State& state);

/// Registers ScentAt and ScentBearing.
void addScentFunctions(Externals& externals);

} // namespace mimica
