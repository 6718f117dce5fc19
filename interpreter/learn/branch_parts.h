#pragma once

#include "asmobj/visual/project/project.h"

// Takes branches apart and puts them together, for the search.

namespace mimica::learning {

/// A branch in parts that can be varied by themselves.
struct BranchParts {
    /// The actions, with the conditions that find the characters which they are about.
    Branch deed;
    /// Each other condition, as a branch without actions. That has it first, and then the conditions that belong to it.
    std::vector<Branch> tests;
};

[[nodiscard]] BranchParts partsOf(const Branch& branch);
[[nodiscard]] Branch joined(const BranchParts& parts);

/// Adds a test's conditions to a branch. Their ids must not be in use there.
void addTest(Branch& branch, const Branch& test);

/// A text that is the same for branches that differ only in their ids. A random condition's id counts, since it decides
/// the draw.
[[nodiscard]] std::string keyOf(const Branch& branch, Frame frame);

/// Rewrites a branch in another frame, so that it does the same in a situation.
[[nodiscard]] Branch reframed(Branch branch, Frame from, Frame to, const Situation& situation, int grid);

/// A card without what it has learnt. It may have no branches left.
[[nodiscard]] Card withoutLearnt(Card card);

} // namespace mimica::learning
