#pragma once

#include "asmobj/visual/project.h"

#include <QString>

namespace mimica {

/// Replaces the size and the characters of `scene` with a text level, read through the project's legend.
/// On failure the scene stays as it was.
[[nodiscard]] Result<void> importLevel(const QString& path, const Project& project, Scene& scene);

} // namespace mimica
