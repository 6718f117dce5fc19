#pragma once

#include "asmobj/visual/levels/level.h"
#include "asmobj/visual/project/project.h"

#include <QStringList>

namespace mimica {

/// Reads level `number`, counted from 1, of a text file through a legend. A Life pattern, which is a .cells or an RLE
/// file, is centred in `scene`. `Ref` is Id or std::string.
template <typename Ref>
[[nodiscard]] Result<LevelCells> loadLevel(const QString& path, const std::vector<BasicLegendEntry<Ref>>& legend,
                                           const BasicScene<Ref>& scene, std::size_t number);

/// Replaces the size and the characters of `scene` with a level that loadLevel() reads, and returns
/// LevelCells::remarks. On failure the scene stays as it was.
[[nodiscard]] Result<std::vector<Diagnostic>> importLevel(const QString& path, const Project& project, Scene& scene,
                                                          std::size_t number = 1);

/// Returns the title of each level in a file, with an empty text for a level without a title.
[[nodiscard]] Result<QStringList> levelTitles(const QString& path, const Project& project);

} // namespace mimica
