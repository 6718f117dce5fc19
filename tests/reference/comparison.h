#pragma once

#include "interpreter/compile/program.h"
#include "tests/reference/reference.h"

namespace mimica::reference {

/// A whole state as lines of text, which are the same for both interpreters where the states are.
[[nodiscard]] std::vector<std::string> describe(const World& world);
[[nodiscard]] std::vector<std::string> describe(const Program& program, const State& state);

struct Comparison {
    std::uint64_t seed = 1;
    std::size_t scene = 0;
    bool strict = false;
    /// One for each step.
    std::vector<Input> inputs;
    /// It ends early once there are more agents than this.
    std::size_t mostAgents = 5000;

    Verdicts verdicts;
    std::size_t stepsCompared = 0;

    /// Runs the reference beside the real interpreter: with 1, 2 and 8 threads and batches small enough to need them,
    /// with a trace, and agent by agent. It returns the first difference, or nothing.
    [[nodiscard]] std::string differenceIn(const Environment& environment);
};

} // namespace mimica::reference
