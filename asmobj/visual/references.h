#pragma once

#include "asmobj/visual/project.h"

namespace mimica {

/// Whether a project's ids are distinct, and every reference and argument in it is sound.
[[nodiscard]] Result<void> checkReferences(const Project& project);

/// Drops the clauses that are about something that is gone, and says whether there were any.
bool prune(const Project& project, Id owner, Branch& branch);

/// After something was deleted or given another parent, drops whatever referred to it. A card that loses a
/// clause would mean something else, so it is switched off. Returns those cards.
std::vector<Id> mend(Project& project);

} // namespace mimica
