#pragma once

#include "asmobj/visual/clauses/branch_context.h"

// What a part of a project may refer to. references.h refuses or mends by these.

namespace mimica {

[[nodiscard]] bool isPictureOrNone(const Project& project, Id picture);

/// The first id by which a clause refers to another of its branch that is gone or cannot be used so; its own where the
/// Director cannot do it. No project holds such a clause.
[[nodiscard]] std::optional<Id> strayReference(const BranchContext& context, const Clause& clause);
/// The classes, values and other parts that a clause names, and that are gone or out of its reach.
[[nodiscard]] std::vector<Id> missingIn(const BranchContext& context, const Clause& clause);
/// The same, for all the clauses of a branch.
[[nodiscard]] std::vector<Id> missingIn(const BranchContext& context);
/// The same for a card, after the method that its group overrides, where that is missing.
[[nodiscard]] std::vector<Id> missingIn(const Project& project, const CharacterClass& owner, const Card& card);
/// Whether a card of a sound project misses anything, and so does not run.
[[nodiscard]] bool isBroken(const Project& project, const CharacterClass& owner, const Card& card);

/// Whether a group replaces a method that none of its owner's ancestors has.
[[nodiscard]] bool overridesNothing(const Project& project, const CharacterClass& owner, const Group& group);
/// Whether its owner can have such a group at all.
[[nodiscard]] bool isSound(const Project& project, const CharacterClass& owner, const Group& group);

} // namespace mimica
