#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Whether two examples differ in nothing but their ids and their luck.
[[nodiscard]] bool isSameExample(Example one, Example other);

/// Adds an example to the class of its actor, unless that has it already. Where there is no room, the class's oldest
/// demonstration goes. If it has none, a demonstration is not kept, and anything else is refused by throwing Failure.
void remember(Project& project, Example example);

/// Takes what is gone out of the examples. One goes altogether if it has lost its card, a part that its actions name,
/// or a character next to its actor.
void mendExamples(Project& project);

} // namespace mimica
