#pragma once

#include "interpreter/resolve/arbiter.h"

// What traces and errors say of a firing. `state` is the one that the firing was proposed on.

namespace mimica {

[[nodiscard]] FiringRecord recordOf(const Program& program, const State& state, const Firing& firing,
                                    std::span<const Effect> effects, const Arbiter::Decision& decision);

/// See FiringRecord::updates.
[[nodiscard]] std::vector<std::string> updatesOf(const Program& program, const State& state,
                                                 std::span<const Effect> effects);

/// Fails with the step, the agent and the rule as the first three arguments.
[[noreturn]] void refuseFiring(const Program& program, const State& state, const Firing& firing, Problem problem,
                               const std::string& detail);

} // namespace mimica
