#pragma once

#include "interpreter/batch/batch.h"

namespace mimica {

/// Finds which of a batch's volleys are simple, refers the agents whose own firings are not or may clash, and lists the
/// others that they touch. Of the simple firings, it drops those that an edge or a standing solid stops.
///
/// It looks at this batch only. Another may yet touch one of its agents, or claim the same cell.
void classifyFirings(const StepView& view, Batch& batch, Arena& scratch);

} // namespace mimica
