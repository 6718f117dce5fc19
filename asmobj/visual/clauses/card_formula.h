#pragma once

#include "asmobj/visual/clauses/branch_context.h"

namespace mimica {

/// Translates the formula of one of a clause's parameters. Beside the standard functions, it has sum, mean, min, max
/// and count of a crowd that the branch finds, and the first four of a cell value. Throws Failure.
[[nodiscard]] Expression translateCardFormula(const BranchContext& context, const Clause& clause,
                                              std::string_view parameter);

/// A call of sum, mean, min or max over all the cells of a scene.
[[nodiscard]] Expression summaryOfCells(const std::string& function, const Variable& cells);

} // namespace mimica
