#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// For each sibling class that has the same rule, that card. Cards in groups, and cards that do nothing, have none.
[[nodiscard]] std::vector<Id> twinsOf(const Project& project, Id card);

/// Replaces a card and its twins with one card of their parent. Classes directly under VisibleClass get a new parent
/// of their own, called `family`, since the rule would otherwise move the walls too. Returns the card's new class.
Id mergeTwins(Project& project, Id card, const std::string& family);

} // namespace mimica
