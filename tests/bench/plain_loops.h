#pragma once

#include "tests/bench/workloads.h"

// The workloads as a programmer would write them in C++, with one thread and no rules.

namespace mimica::bench {

/// One timed run of a workload, by any program.
struct Lap {
    double agentStepsPerSecond = 0;
    /// Sums up the final state, so that two programs can be seen to have done the same. 0 where they may differ.
    long long check = 0;
};

[[nodiscard]] Lap plainLife(const Layout& layout, int steps);
[[nodiscard]] Lap plainWalkers(const Layout& layout, int steps);
/// The three rules of the flocking sample, for the first scene of `flock`. It makes random draws of its own.
[[nodiscard]] Lap plainFlock(const Project& flock, int steps);

/// Diffusion and evaporation on a torus of `side` by `side` cells that start at random. A cell counts as an agent.
[[nodiscard]] Lap plainDiffusion(int side, int steps, double diffusion, double evaporation);

} // namespace mimica::bench
