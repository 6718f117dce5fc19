#pragma once

#include "interpreter/builtins/externals.h"
#include "interpreter/state/watch.h"

namespace mimica {

/// The paper's RectangularArea: finds the agents of a class in a rectangle placed relative to a base agent.
[[nodiscard]] ExternalSignature rectangularAreaSignature();
Sight rectangularArea(const ExternalCall& call, std::vector<AgentRef>& found);
/// Where the rectangle of such a call lies.
[[nodiscard]] Outline outlineOfArea(const ExternalCall& call);

} // namespace mimica
