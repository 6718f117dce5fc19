#pragma once

#include "interpreter/learn/rehearsal.h"

namespace mimica::learning {

/// A condition that a proposal could add. See BranchParts::tests for its form.
struct Test {
    Branch branch;
    double cost = 0;
    /// The part of the cost that is for looking for a family or for anybody, instead of the class that was seen.
    double breadth = 0;
};

/// The tests that might tell some examples apart, for a card of `owner`: characters and empty cells in sight, their
/// families, keys, edges, facings, pictures and values.
[[nodiscard]] std::vector<Test> vocabularyOf(const Project& project, Id owner, Frame frame,
                                             std::span<const Expectation> expectations);

/// The cell that a test looks at, if it looks at one.
[[nodiscard]] std::optional<Point> cellOf(const Branch& test);

} // namespace mimica::learning
