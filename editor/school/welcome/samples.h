#pragma once

#include "asmobj/visual/project/project.h"

#include <QStringList>

/// The categories of the sample projects that are built into the program.
namespace mimica::samples {

enum class Shelf : std::uint8_t { Challenges, Games, Science, Stories, Nets };

/// The resource paths of the samples on a shelf, in the order in which they are offered.
[[nodiscard]] QStringList on(Shelf shelf);

/// Loads a sample, with its title, note, instructions, speech and names translated into the current language.
[[nodiscard]] Result<Project> load(const QString& path);

} // namespace mimica::samples
