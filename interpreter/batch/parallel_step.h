#pragma once

#include "interpreter/batch/step_scratch.h"

namespace mimica {

/// Runs the agents that are due in the step's phase, all on the old state, each with the probability `share` if that is
/// given. Their firings then take effect, ranked behind StepScratch::globalProposals. Returns how many agents ran. It
/// throws Failure only before it has changed any value.
[[nodiscard]] std::size_t runParallelStep(StepContext& step, std::optional<double> share);

} // namespace mimica
