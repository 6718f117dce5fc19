#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/state/state.h"

namespace mimica {

/// Lets every cell value diffuse and then evaporate for one step. docs/semantics.md gives the order of the sums, on
/// which the last digits depend.
void diffuseAndEvaporate(const Program& program, State& state);

} // namespace mimica
