#pragma once

#include "editor/behaviour/teach/demonstration.h"

#include <QString>

namespace mimica {

/// The result of "Try it": one step of a demonstration's stage, under the new rule and all the existing ones.
struct Trial {
    ProgramPtr program;
    /// The stage before the step, with the characters that the rule requires added and those that it forbids removed.
    State before;
    State after;
    /// If the rule starts a glide, the states of the steps that follow `after`.
    std::vector<State> laterStates;
    /// Whether the rule fired, and no other rule changed its characters.
    bool asShown = false;
    /// The outcome in plain text, naming any rule that interfered.
    QString verdict;
};

[[nodiscard]] Result<Trial> tryOut(const Demonstration& demonstration, const Sketch& sketch, std::uint32_t seed);

/// The stage on which Try it would try a rule, with what the rule does there.
[[nodiscard]] Result<Example> exampleOf(const Demonstration& demonstration, const Sketch& sketch);

} // namespace mimica
