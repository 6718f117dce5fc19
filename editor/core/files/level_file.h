#pragma once

#include "asmobj/visual/levels/level.h"
#include "asmobj/visual/project/project.h"

#include <QStringList>

namespace mimica {

/// A level of a text file, read through a legend. A Life pattern, which is a .cells or an RLE file, lies in the middle
/// of `scene`. `Ref` is Id or std::string.
template <typename Ref>
[[nodiscard]] Result<LevelCells> loadLevel(const QString& path, const std::vector<BasicLegendEntry<Ref>>& legend,
                                           const BasicScene<Ref>& scene, std::size_t number);

/// Replaces the size and the characters of `scene` with such a level, and returns LevelCells::remarks. On failure the
/// scene stays as it was.
[[nodiscard]] Result<std::vector<Diagnostic>> importLevel(const QString& path, const Project& project, Scene& scene,
                                                          std::size_t number = 1);

/// The title of each level in a file; empty for one that has none.
[[nodiscard]] Result<QStringList> levelTitles(const QString& path, const Project& project);

} // namespace mimica
