#pragma once

#include "asmobj/visual/clauses/branch_context.h"

// A rule keeps a clause whose class, value, method or other part has gone. It is then broken, and does not run until
// the part returns, one of the same name is made, or the user picks another.

namespace mimica {

/// Lists every part that the rules of a project could name.
[[nodiscard]] std::vector<NamedPart> partsOf(const Project& project);
/// Finds a part that the project has, or lists as missing. Returns std::nullopt for any other id.
[[nodiscard]] std::optional<NamedPart> findPart(const Project& project, Id id);
/// The name of the part that findPart() finds, or an empty text.
[[nodiscard]] std::string nameOfPart(const Project& project, Id id);

/// The parts that could replace a missing part in all the clauses of a branch that refer to it.
[[nodiscard]] std::vector<NamedPart> replacementsFor(const BranchContext& context, const NamedPart& missing);
/// Returns the branch with `replacement` wherever it refers to the missing part.
[[nodiscard]] Branch withReplacement(const BranchContext& context, Id missing, Id replacement);

/// These list and apply replacements for a whole card, including for a missing method that its group overrides.
[[nodiscard]] std::vector<NamedPart> replacementsFor(const Project& project, Id card, const NamedPart& missing);
void replaceMissing(Project& project, Id card, Id missing, Id replacement);

/// After an edit, replaces each missing part with a suitable part of the same name, and lists the rest in
/// Project::missing. `before` supplies the names of the parts that the edit removed.
void noteMissingParts(Project& project, const Project& before);

/// The cards that are broken after an edit, and were not broken or did not exist before it.
[[nodiscard]] std::vector<Id> newlyBrokenCards(const Project& before, const Project& after);

} // namespace mimica
