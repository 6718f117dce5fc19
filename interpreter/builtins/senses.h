#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// What the player has done, which messages have come, and what an agent remembers of its own start.
void addSenses(Externals& externals);

} // namespace mimica
