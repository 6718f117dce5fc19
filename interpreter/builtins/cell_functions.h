#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// Registers EmptyCellX, EmptyCellY and AtEdge.
void addCellFunctions(Externals& externals);

} // namespace mimica
