#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// Registers the searches Anywhere, Within, Met and Row, and the functions Distance and Bearing.
void addNeighbourFunctions(Externals& externals);

} // namespace mimica
