#pragma once

#include "interpreter/batch/batch.h"

namespace mimica {

/// Decides which of a batch's firings are simple, meaning that they can be settled without the arbiter. Agents whose
/// firings are not simple, or may clash with each other, get the route Referred. Other agents that the firings change
/// are listed in Batch::touched. Simple firings that an edge or a standing solid stops are dropped.
///
/// This looks at one batch only. Another batch may still change one of its agents, or claim the same cell.
void classifyFirings(const StepView& view, Batch& batch, Arena& scratch);

} // namespace mimica
