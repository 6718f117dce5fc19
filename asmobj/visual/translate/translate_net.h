#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Adds a world variable for each place, and to the Director's rule, one that fires at most one transition: any whose
/// event has come, or else any that waits for none.
void addNet(const Project& project, Environment& environment);

} // namespace mimica
