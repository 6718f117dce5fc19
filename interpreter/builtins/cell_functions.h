#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// EmptyCellX, EmptyCellY and AtEdge.
void addCellFunctions(Externals& externals);

} // namespace mimica
