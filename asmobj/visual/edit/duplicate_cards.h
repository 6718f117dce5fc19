#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Finds the cards of sibling classes that are the same rule as `card`, at most one for each class. A card in a group,
/// or without actions, has no duplicates.
[[nodiscard]] std::vector<Id> duplicateCardsOf(const Project& project, Id card);

/// Replaces a card and its duplicates with one card of their parent. Classes directly under VisibleClass get a new
/// parent, named `family`, since the rule would otherwise apply to every class, walls included. Returns the id of the
/// class that holds the card afterwards.
Id mergeDuplicateCards(Project& project, Id card, const std::string& family);

} // namespace mimica
