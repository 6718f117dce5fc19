#pragma once

#include "tests/reference/world.h"

namespace mimica::reference {

/// Loads the data rows for the world's step, and evaluates every formula anew. A formula without a value holds NaN.
/// While a scene `isBeingSetUp`, a formula that a rule needs keeps its old value instead of throwing Error.
void workOut(World& world, bool isBeingSetUp = false);

/// Like workOut(), for the start of a run. It also sets the values that Earlier gives before the first step.
void workOutFirst(World& world, bool isBeingSetUp);

void adjust(World& world, const Input& input);

} // namespace mimica::reference
