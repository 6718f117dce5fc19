#pragma once

#include "asmobj/visual/clauses/branch_context.h"

// A rule keeps a clause whose class, value, method or other part has gone. It is then broken, and does not run until
// the part returns, one of the same name is made, or the user picks another.

namespace mimica {

/// All that the rules of a project could name.
[[nodiscard]] std::vector<NamedPart> partsOf(const Project& project);
/// A part that the project has, or that it misses; none for any other id.
[[nodiscard]] std::optional<NamedPart> findPart(const Project& project, Id id);
/// Empty where findPart() finds none.
[[nodiscard]] std::string nameOfPart(const Project& project, Id id);

/// The parts that could stand for a missing one in all the clauses of a branch that miss it.
[[nodiscard]] std::vector<NamedPart> replacementsFor(const BranchContext& context, const NamedPart& missing);
/// The branch, with another part wherever it misses one.
[[nodiscard]] Branch withReplacement(const BranchContext& context, Id missing, Id replacement);

/// The same two for a card, which can also miss the method that its group overrides.
[[nodiscard]] std::vector<NamedPart> replacementsFor(const Project& project, Id card, const NamedPart& missing);
void replaceMissing(Project& project, Id card, Id missing, Id replacement);

/// After an edit: lets parts of the same name stand for those that are missing, and lists the rest in the project.
/// `before` knows the names of those that the edit has taken away.
void noteMissingParts(Project& project, const Project& before);

/// The cards that do not run after an edit, though they did before it or are new.
[[nodiscard]] std::vector<Id> newlyBrokenCards(const Project& before, const Project& after);

} // namespace mimica
