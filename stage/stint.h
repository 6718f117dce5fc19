#pragma once

#include "interpreter/history.h"

#include <chrono>

namespace mimica {

/// The steps that a run takes between two frames. It has all that they need, so that another thread can take them.
struct Stint {
    struct Report {
        State state;
        /// One for each step that was taken.
        std::vector<Input> inputs;
        /// See Journal::sample(); also one for each.
        std::vector<double> rows;
        /// Of the last step.
        Activity activity;
        std::optional<Diagnostic> failure;
        /// The agent that fired one of `stops`.
        std::optional<AgentId> interrupter;
        bool isCrowded = false;
    };

    ProgramPtr program;
    /// Stepped in place, so that it keeps its indexes and working memory from one stint to the next.
    std::shared_ptr<State> state;
    std::uint64_t seed = 1;
    bool strict = false;
    AgentId watched = 0;
    /// For the first step. In the others, only `down` is held.
    Input input;
    std::bitset<keyCount> down;
    /// What was done to the dashboard after so many steps, when the run first came this way.
    std::map<std::uint64_t, std::vector<Adjustment>> script;

    /// It takes fewer once it has lasted `longest`, the scene changes, or one of the two below is met.
    int steps = 1;
    std::chrono::milliseconds longest{};
    std::set<Id> stops;
    std::size_t crowd = 0;

    [[nodiscard]] Report take(const std::function<bool()>& isCancelled) const;
};

} // namespace mimica
