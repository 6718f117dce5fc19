#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Throws Failure where a project has more of some part than a file can hold, so that the edit is refused, not the
/// save.
void requireSizesWithinLimits(const Project& project);

} // namespace mimica
