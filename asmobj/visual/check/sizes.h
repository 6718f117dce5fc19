#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Throws Failure if a project has more of some kind of part than a file can hold. The edit is then refused at once,
/// rather than the save later.
void requireSizesWithinLimits(const Project& project);

} // namespace mimica
