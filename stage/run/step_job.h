#pragma once

#include "interpreter/history.h"

#include <chrono>

namespace mimica {

/// The steps that a run takes between two frames. It holds all that they need, so that it can run in the background.
struct StepJob {
    struct Report {
        State state;
        /// One for each step that was taken.
        std::vector<Input> inputs;
        /// The numbers for the charts, a row for each step; see TimeSeries::sample().
        std::vector<double> rows;
        /// Which rules fired in the last step.
        Activity activity;
        std::optional<Diagnostic> failure;
        /// The agent that fired one of `stops`.
        std::optional<AgentId> interrupter;
        bool isCrowded = false;
    };

    ProgramPtr program;
    /// Stepped in place, so that it keeps its indexes and working memory from one job to the next.
    std::shared_ptr<State> state;
    std::uint64_t seed = 1;
    bool strict = false;
    AgentId watched = 0;
    /// The input of the first step. In the others, the keys in `down` are held and nothing is pressed.
    Input input;
    std::bitset<keyCount> down;
    /// If this is set, it has the player's input of each step from the start of the run, and those two do not count.
    std::shared_ptr<const std::vector<Input>> given;
    /// See DashboardInput::script().
    std::map<std::uint64_t, std::vector<Adjustment>> script;

    /// The job takes fewer steps if it has lasted `longest`, the scene changes, one of `stops` fires, or the population
    /// passes `crowd`.
    int steps = 1;
    std::chrono::milliseconds longest{};
    std::set<Id> stops;
    std::size_t crowd = 0;

    [[nodiscard]] Report take(const std::function<bool()>& isCancelled) const;
};

} // namespace mimica
