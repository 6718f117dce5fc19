#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// An Area's rectangle, in the card's frame.
[[nodiscard]] Box boxOf(const Clause& area);
/// Whether an Area is the empty one that means "nobody is here".
[[nodiscard]] bool meansNobody(const Clause& area);
/// Whether a condition looks for one character in a rectangle, as the areas that a card draws do.
[[nodiscard]] bool isPlainArea(const Clause& clause);

} // namespace mimica
