#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/state/state.h"
#include "interpreter/support/chance.h"

namespace mimica {

/// Works out the starting values that are still blank, in the rows of one table from `first` on; see
/// ClassCode::blanks. Throws Failure.
void giveStartingValues(const Program& program, State& state, const Chance& chance, AgentRef first);

/// Gives the cells of a scene that is just starting their amounts.
void startCells(const Program& program, State& state, const Chance& chance);

} // namespace mimica
