#pragma once

#include "interpreter/resolve/arbiter.h"

// Describes firings for traces and errors. `state` is always the state on which the firing was proposed.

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
