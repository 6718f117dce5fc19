#pragma once

#include "asmobj/visual/clauses/branch_context.h"

// Tests of what a part of a project may refer to. checkReferences() refuses a project by them, and mend() repairs one.

namespace mimica {

[[nodiscard]] bool isPictureOrNone(const Project& project, Id picture);

/// Returns the first id by which a clause refers to another clause of its branch that is gone or cannot be used that
/// way. Returns the clause's own id if the Director cannot have the clause, or its formula names a character that it
/// cannot know. No valid project holds such a clause.
[[nodiscard]] std::optional<Id> strayReference(const BranchContext& context, const Clause& clause);
/// The ids of the classes, values and other parts that a clause names, and that are gone or out of its reach.
[[nodiscard]] std::vector<Id> missingIn(const BranchContext& context, const Clause& clause);
/// The ids of the missing parts that any clause of a branch names.
[[nodiscard]] std::vector<Id> missingIn(const BranchContext& context);
/// The ids of the missing parts that a card names. If its group overrides a missing method, that comes first.
[[nodiscard]] std::vector<Id> missingIn(const Project& project, const CharacterClass& owner, const Card& card);
/// Whether a card of a valid project refers to a missing part, and so does not run.
[[nodiscard]] bool isBroken(const Project& project, const CharacterClass& owner, const Card& card);

/// Whether a group replaces a method that none of its owner's ancestors has.
[[nodiscard]] bool overridesNothing(const Project& project, const CharacterClass& owner, const Group& group);
/// Whether `owner` can have such a group at all. The Director has no methods, and only the Director has groups for
/// scenes.
[[nodiscard]] bool isSound(const Project& project, const CharacterClass& owner, const Group& group);

} // namespace mimica
