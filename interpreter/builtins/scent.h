#pragma once

#include "interpreter/builtins/externals.h"

// A scent is a whole number on each cell of the scene, which falls by one with each cell from its source and with
// each step.

namespace mimica {

/// Raises the scent to `reach` at the source, and to one less with each cell that it must go round characters of the
/// class `around`.
void spreadScent(State& state, std::size_t scent, Point source, std::uint32_t reach, const ClassTable& classes,
                 std::uint32_t around);
void fadeScents(State& state);

/// ScentAt and ScentBearing.
void addScentFunctions(Externals& externals);

} // namespace mimica
