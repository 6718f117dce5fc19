#pragma once

#include "interpreter/batch/batch.h"

namespace mimica {

/// Runs the rules of some agents of a batch all at once, and adds their firings to Batch::firingBatches. Agents that
/// reach a rule which does not suit batches get the route Alone. Throws BatchGivesUp or Failure.
void proposeFiringBatches(const StepView& view, Batch& batch, Lanes agents, Arena& scratch);

} // namespace mimica
