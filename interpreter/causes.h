#pragma once

#include "interpreter/history.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace mimica {

/// The latest step in which one thing happened to an agent or to a value, and the firings that did it.
struct Cause {
    enum class What : std::uint8_t {
        Removed,
        /// Another agent moved it, or it went further than to a neighbouring cell.
        Moved,
        /// It became another class.
        Transformed,
        Attribute,
        WorldVariable,
    };

    What what{};
    /// The number of the step, counted from 1.
    std::uint64_t step = 0;
    /// The program that was running, which `firings` refer to.
    ProgramPtr program;
    /// The agent that it happened to, such as "Ghost 7". It is empty for a world variable.
    std::string subject;
    /// The name of the attribute or the variable, and its values before and after the step.
    std::string name;
    Value before;
    Value after;
    /// One for each rule. There is none if an edge, a lifetime or the dashboard was the cause.
    std::vector<FiringRecord> firings;
};

/// Whom latestCauses() asks about.
struct CauseQuestion {
    /// If this is 0, it asks about the last agent of the class `type` that was removed.
    AgentId agent = 0;
    Id type = Id::None;
    /// Only this many of the last steps are looked at.
    std::uint64_t steps = 1;
};

/// Plays recordings that follow each other, and finds who last did something to an agent, and who last changed each of
/// its attributes and each world variable that rules can set. What happened to the agent comes first, and then the
/// latest. `isCancelled` works as in StepOptions.
[[nodiscard]] std::vector<Cause> latestCauses(std::span<const Recording> recordings, const CauseQuestion& question,
                                              const std::function<bool()>& isCancelled = {});

} // namespace mimica
