#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// An Area's rectangle, in the card's frame.
[[nodiscard]] Box boxOf(const Clause& area);
/// Whether an Area is the empty one that means "nobody is here".
[[nodiscard]] bool meansNobody(const Clause& area);
/// Whether a condition looks for one character in a rectangle, as the areas that a card draws do.
[[nodiscard]] bool isPlainArea(const Clause& clause);
/// Whether a condition looks for characters that touch.
[[nodiscard]] bool isTouch(const Clause& clause);
/// Whether any card, goal or transition of a project has such a condition.
[[nodiscard]] bool asksAboutTouch(const Project& project);

} // namespace mimica
