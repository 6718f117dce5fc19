#pragma once

#include "tests/reference/world.h"

namespace mimica::reference {

/// Takes the data's row for the world's step, and works out every formula anew. One without a value holds NaN.
/// While a scene `isBeingSetUp`, a formula that a rule needs keeps its value instead of throwing Error.
void workOut(World& world, bool isBeingSetUp = false);

/// The same at the start of a run, with the past that Earlier then gives.
void workOutFirst(World& world, bool isBeingSetUp);

void adjust(World& world, const Input& input);

} // namespace mimica::reference
