#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Whether a project's ids are distinct, and every reference and argument in it is sound.
[[nodiscard]] Result<void> checkReferences(const Project& project);

} // namespace mimica
