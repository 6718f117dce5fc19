#pragma once

#include "editor/behaviour/teach/demonstration.h"

#include <QString>

namespace mimica {

/// One step of a demonstration's stage, under the new rule and all the others.
struct Trial {
    ProgramPtr program;
    /// The stage, with what the rule requires put there and what it forbids taken away.
    State before;
    State after;
    /// Where the rule starts a glide, the steps that follow.
    std::vector<State> sequel;
    /// Whether the rule fired, and no other changed its characters.
    bool asShown = false;
    /// Plain text, which names any rule that interferes.
    QString verdict;
};

[[nodiscard]] Result<Trial> tryOut(const Demonstration& demonstration, const Sketch& sketch, std::uint32_t seed);

} // namespace mimica
