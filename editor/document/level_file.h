#pragma once

#include "asmobj/visual/project.h"

#include <QStringList>

namespace mimica {

/// Replaces the size and the characters of `scene` with a text level, read through the project's legend.
/// On failure the scene stays as it was.
[[nodiscard]] Result<void> importLevel(const QString& path, const Project& project, Scene& scene,
                                       std::size_t number = 1);

/// The title of each level in a file; empty for one that has none.
[[nodiscard]] Result<QStringList> levelTitles(const QString& path, const Project& project);

} // namespace mimica
