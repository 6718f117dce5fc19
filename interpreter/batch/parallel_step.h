#pragma once

#include "interpreter/batch/step_scratch.h"

namespace mimica {

/// Runs the agents that are due on the old state, each with the probability `share` if that is given. Their firings
/// then take effect, behind those in StepScratch::directed. It returns how many ran, and throws Failure only before any
/// change.
[[nodiscard]] std::size_t runParallelStep(StepContext& step, std::optional<double> share);

} // namespace mimica
