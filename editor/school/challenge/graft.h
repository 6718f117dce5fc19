#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// The teacher's goals, scenes, Director, locked classes and locked variables, with the rest of a pupil's project.
/// It refuses an answer that is no challenge or has another title, and one that takes away what those parts need.
[[nodiscard]] Result<Project> graft(const Project& original, const Project& answer);

} // namespace mimica
