#pragma once

#include "asmobj/visual/clauses/branch_context.h"

namespace mimica {

/// The names in a clause's formula, in their order. There are none if it has no formula.
[[nodiscard]] std::vector<FormulaName> namesIn(const Clause& clause);

} // namespace mimica
