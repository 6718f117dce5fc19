#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/state/state.h"

namespace mimica {

/// Adds the last step's move of each agent whose pen is down to the trails, in the order of their ids.
void drawTrails(const Program& program, State& state);

} // namespace mimica
