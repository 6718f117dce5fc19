#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// Drops the clauses that are about a character which the branch no longer finds.
void prune(const Project& project, Id owner, Branch& branch);

/// After an edit of `before`, puts right whatever referred to something that the edit has taken away. Rules keep their
/// clauses, and wait; see missing_parts.h. Anything else lets go of it.
void mend(Project& project, const Project& before);

} // namespace mimica
