#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// The id of a class, picture or scene that the timeline names and the project lacks. Of several, it returns the
/// highest.
[[nodiscard]] std::optional<Id> brokenReferenceInTimeline(const Project& project);

/// Removes the timeline's references to absent pictures and scenes, and the courses of absent classes. Throws Failure.
void mendTimeline(Project& project);

} // namespace mimica
