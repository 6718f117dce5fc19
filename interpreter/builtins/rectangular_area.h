#pragma once

#include "interpreter/builtins/externals.h"
#include "interpreter/state/watch.h"

namespace mimica {

/// The search RectangularArea from the ASM-OBJ paper. It finds the agents of a class in a rectangle placed relative to
/// a base agent.
[[nodiscard]] ExternalSignature rectangularAreaSignature();
Sight rectangularArea(const ExternalCall& call, std::vector<AgentRef>& found);
/// The corners of the rectangle of a RectangularArea call, on the stage.
[[nodiscard]] Outline outlineOfArea(const ExternalCall& call);

} // namespace mimica
