#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// Adds the functions that tell where the pointer is, and whom it touches, drags and drops.
void addPointerFunctions(Externals& externals);

} // namespace mimica
