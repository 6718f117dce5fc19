#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// Adds the functions that tell how far a body can go, and how it bounces.
void addCollisionFunctions(Externals& externals);

} // namespace mimica
