#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Builds the project that is graded. The goals, scenes, Director, locked classes and locked variables come from the
/// teacher's `original`, and the other classes and variables from the pupil's `answer`. It refuses an answer that is
/// not a challenge, has another title, or removes something that the teacher's parts need.
[[nodiscard]] Result<Project> mergeHandIn(const Project& original, const Project& answer);

} // namespace mimica
