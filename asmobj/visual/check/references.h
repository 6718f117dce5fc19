#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Checks that a project's ids are distinct, and that every reference and argument in it is valid.
[[nodiscard]] Result<void> checkReferences(const Project& project);

} // namespace mimica
