#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Translates the project's Petri net. Each place becomes a world variable, and the Director gets a rule that fires at
/// most one enabled transition a step: a random one whose event holds, or else a random one that has no event.
void addNet(const Project& project, Environment& environment);

} // namespace mimica
