#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// Registers the functions that read keys, clicks, messages, ages and an agent's starting position.
void addSenses(Externals& externals);

} // namespace mimica
