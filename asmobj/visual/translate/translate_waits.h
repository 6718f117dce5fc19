#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Adds the timers of the cards that wait, and the rules that do their later actions. See clauses/wait.h.
void addWaits(const Project& project, Environment& environment);

} // namespace mimica
