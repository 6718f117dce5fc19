#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/state/input.h"

#include <QString>

#include <span>

namespace mimica {

/// Returns a challenge whose open variables start where the pupil has left their sliders and switches.
[[nodiscard]] Project withOpenSettings(Project project, std::span<const Adjustment> settings);

/// Saves a copy of a challenge with the pupil's name in it, as "PUPIL - TITLE.mimica", and returns its path.
/// It never replaces a file: a name that is taken gets a number, even when two pupils hand in at the same moment. In a
/// browser the copy is downloaded, whatever the folder.
[[nodiscard]] Result<QString> handIn(Project project, const QString& pupil, const QString& folder);

} // namespace mimica
