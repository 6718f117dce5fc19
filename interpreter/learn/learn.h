#pragma once

#include "interpreter/learn/candidates.h"
#include "interpreter/learn/contradictions.h"

namespace mimica {

/// What Mimica makes of the examples of a class. At most one of `proposals` and `contradiction` is set.
struct Findings {
    /// Whether the cards meet the examples as they are.
    bool isAlreadyRight = false;
    /// Up to three changed projects that act differently, the best first. Each meets all examples of the class and its
    /// kinds, and every other example that was met before.
    std::vector<Project> proposals;
    std::optional<Contradiction> contradiction;
    /// If the proposals disagree about a small situation, a correction for each thing that they would do there.
    std::vector<Example> question;
};

/// Looks for the smallest changes to a project's cards that meet the examples of a class. The result depends on
/// nothing but the arguments. Throws Failure.
[[nodiscard]] Task<Findings> learn(Project project, Id type, LearningOptions options = {});

/// The cards of `after` that are new or different, or have another class or place than in `before`.
[[nodiscard]] std::vector<Id> changedCards(const Project& before, const Project& after);

} // namespace mimica
