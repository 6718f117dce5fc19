#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/compile/program.h"
#include "interpreter/support/task.h"

#include <chrono>
#include <functional>

namespace mimica {

/// These limits must match schemas/project.xsd.
inline constexpr int mostGoals = 20;
inline constexpr int mostGoalSteps = 10'000;

struct GoalResult {
    enum class Kind : std::uint8_t {
        Met,
        /// The conditions did not hold when they had to.
        Missed,
        /// The game ended before the goal's last step.
        Ended,
        /// The number of characters grew too large.
        Crowded,
        /// The check ran out of time, or was stopped.
        TooSlow,
        /// A step failed, and `problem` says why.
        Failed,
    };

    Kind kind = Kind::Missed;
    /// How many steps were complete when the result was decided. For a goal that is met, it is the most over all seeds.
    std::uint64_t step = 0;
    /// Whether the goal was met with one seed, but missed with a later one.
    bool byLuckOnly = false;
    Diagnostic problem;

    [[nodiscard]] bool isMet() const { return kind == Kind::Met; }
};

struct GoalReport {
    struct Stage {
        ProgramPtr program;
        State state;
    };

    /// One result for each goal, in order.
    std::vector<GoalResult> results;
    /// The final stage of the first goal that is not met, or of the first goal if all are met.
    std::optional<Stage> ending;

    [[nodiscard]] int metCount() const;
};

struct CheckBounds {
    /// If given, it is asked now and then. Once it says so, the check ends soon, with a report that means nothing.
    std::function<bool()> isCancelled;
    std::chrono::milliseconds timeForEachGoal = std::chrono::seconds(5);
};

/// Refuses a project that is no challenge, and one with a goal whose keys or conditions cannot be run.
[[nodiscard]] Result<void> validateGoals(const Project& project);

/// Runs each goal with each of three fixed seeds. It refuses what validateGoals() does, and works on any thread.
Task<Result<GoalReport>> checkGoals(const Project& project, const CheckBounds& bounds = {});

} // namespace mimica
