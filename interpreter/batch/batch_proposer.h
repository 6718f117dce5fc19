#pragma once

#include "interpreter/batch/batch.h"

namespace mimica {

/// Runs the rules of some agents of a batch, all at once, and adds their volleys to it. Those that come to a rule which
/// does not suit batches are given the route Alone. It throws BatchGivesUp or Failure.
void proposeVolleys(const StepView& view, Batch& batch, Lanes agents, Arena& scratch);

} // namespace mimica
