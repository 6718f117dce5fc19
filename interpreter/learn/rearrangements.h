#pragma once

#include "interpreter/learn/candidates.h"

// Changes to a project that need no search.

namespace mimica::learning {

/// Each card of a class moved to the top or switched on, and each card of a brother or sister moved to their parent.
[[nodiscard]] std::vector<Candidate> rearrangementsOf(const Project& project, Id type, const LearningOptions& options);

/// Versions of a project in which two classes without a family have one: a class that a card of `type` looks for on a
/// cell, and another that is on that cell in a situation. The family is the last class.
[[nodiscard]] std::vector<Project> withNewFamilies(const Project& project, Id type, const Situation& situation,
                                                   const LearningOptions& options);

} // namespace mimica::learning
