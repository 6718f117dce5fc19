#pragma once

#include "interpreter/compile/program.h"
#include "tests/reference/reference.h"

namespace mimica::reference {

/// Describes a whole state as lines of text. Equal states of the two interpreters give equal lines.
[[nodiscard]] std::vector<std::string> describe(const World& world);
[[nodiscard]] std::vector<std::string> describe(const Program& program, const State& state);

/// Runs a program in both interpreters, and compares their states after every step.
struct Comparison {
    std::uint64_t seed = 1;
    std::size_t scene = 0;
    bool strict = false;
    /// The input of each step.
    std::vector<Input> inputs;
    /// The comparison ends early once there are more agents than this.
    std::size_t mostAgents = 5000;

    Verdicts verdicts;
    std::size_t stepsCompared = 0;
    /// How many of the lines that were compared began with each word, such as "question".
    std::map<std::string, std::size_t> linesCompared;

    /// Runs the reference beside the real interpreter in five ways: with 1, 2 and 8 threads and batches small enough to
    /// need them, with a trace, and agent by agent. Returns the first difference, or an empty string.
    [[nodiscard]] std::string differenceIn(const Environment& environment);
};

} // namespace mimica::reference
