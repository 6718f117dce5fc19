#pragma once

#include "tests/bench/plain_loops.h"

namespace mimica::bench {

/// Another program that runs the workloads. Each takes `WORKLOAD SIZE AGENTS STEPS` and prints its speed.
struct Peer {
    std::string name;
    /// What must be in the peers' folder for it to run, and the command to run there.
    std::string needs;
    std::string command;
    /// It takes this many times fewer steps, so as to end in seconds.
    int slowness = 1;

    [[nodiscard]] bool isInstalled() const;
    /// It throws std::runtime_error where the program gives no speed.
    [[nodiscard]] Lap run(std::string_view workload, int side, int agents, int steps) const;
};

/// The folder that MIMICA_PEERS names, or else ../shared/bench.
[[nodiscard]] std::string peersFolder();

} // namespace mimica::bench
