#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// The first class, picture or scene that the project's timeline names, and the project lacks.
[[nodiscard]] std::optional<Id> brokenReferenceInTimeline(const Project& project);

/// Takes those out of it. It throws Failure.
void mendTimeline(Project& project);

} // namespace mimica
