#pragma once

#include "asmobj/visual/project/project.h"

#include <QStringList>

/// The projects that are built into the program.
namespace mimica::samples {

enum class Shelf : std::uint8_t { Challenges, Games, Science, Stories, Nets };

/// Resource paths, in the order in which they are offered.
[[nodiscard]] QStringList on(Shelf shelf);

/// With its title, note, instructions, speech and names in the present language.
[[nodiscard]] Result<Project> load(const QString& path);

} // namespace mimica::samples
