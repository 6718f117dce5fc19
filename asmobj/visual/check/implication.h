#pragma once

#include "asmobj/visual/project/project.h"

// What can be proved about conditions without running them. If nothing can be proved, these functions return false or
// std::nullopt.

namespace mimica {

/// Whether `other` fits whenever `one` does. Both must be in the same frame.
[[nodiscard]] bool implies(const Project& project, const Branch& one, const Branch& other);

/// Whether implies() can ever be true with this branch as `other`.
[[nodiscard]] bool canBeImplied(const Branch& branch);

/// A text that is the same for a condition and for any that implies it. It lets callers compare fewer branches.
[[nodiscard]] std::string implicationKeyOf(const Clause& condition);

/// Returns the ids of two conditions of a branch that cannot both hold.
[[nodiscard]] std::optional<std::pair<Id, Id>> contradictionIn(const Project& project, const Branch& branch);

} // namespace mimica
