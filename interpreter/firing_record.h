#pragma once

#include "interpreter/arbiter.h"

// What a trace says of a firing. `state` is the one that the firing was proposed on.

namespace mimica {

[[nodiscard]] FiringRecord recordOf(const Program& program, const State& state, const Firing& firing,
                                    std::span<const Effect> effects, const Arbiter::Decision& decision);

/// See FiringRecord::updates.
[[nodiscard]] std::vector<std::string> updatesOf(const Program& program, const State& state,
                                                 std::span<const Effect> effects);

} // namespace mimica
