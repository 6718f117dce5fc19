#pragma once

#include "interpreter/learn/branch_parts.h"
#include "interpreter/learn/rehearsal.h"

namespace mimica::learning {

/// A branch that a proposal could have, before the search adds tests to it.
struct BranchOption {
    BranchParts parts;
    double cost = 0;
    /// The place of the user's own branch that this is, or is a variant of.
    std::optional<std::size_t> own;
};

/// Each of the user's branches as it is, with a class widened to a family, and with a test less.
[[nodiscard]] std::vector<BranchOption> variantsOfOwn(const Project& project, std::span<const Branch> own);

/// What the examples show, with classes widened to families, and with and without the hints. Also the user's branches
/// with the actions of the latest example. With `inParts`, single actions are offered too, since other cards may do
/// the rest.
[[nodiscard]] std::vector<BranchOption> optionsFromExamples(const Project& project, Frame frame,
                                                            std::span<const Branch> own,
                                                            std::span<const Expectation> expectations, bool inParts);

/// The cells that a branch moves or makes somebody on.
[[nodiscard]] std::vector<Point> destinationsOf(const Branch& deed);
/// The direction in which a branch moves or turns its actor.
[[nodiscard]] std::optional<double> directionOf(const Branch& deed);

} // namespace mimica::learning
