#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Drops the clauses that are about a character which the branch no longer finds.
void prune(const Project& project, Id owner, Branch& branch);

/// Repairs the references that an edit has broken. `before` is the project before the edit. Rules keep their clauses,
/// and do not run while a part is missing; see missing_parts.h. Most other references are cleared or removed.
void mend(Project& project, const Project& before);

} // namespace mimica
