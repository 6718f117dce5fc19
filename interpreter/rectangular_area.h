#pragma once

#include "interpreter/externals.h"

namespace mimica {

/// The paper's RectangularArea: finds the agents of a class in a rectangle placed relative to a base agent.
[[nodiscard]] ExternalSignature rectangularAreaSignature();
Sight rectangularArea(const ExternalCall& call, std::vector<AgentRef>& found);

} // namespace mimica
