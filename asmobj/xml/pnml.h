#pragma once

#include "asmobj/net/net.h"

namespace mimica {

/// Reads a place/transition net, as the standard has it and as PIPE, WoPeD, ProM, TAPAAL and TINA write it. What would
/// make it behave otherwise is refused by name. Nodes are numbered from 1, and those without a position get one.
[[nodiscard]] Result<Net> readPnml(std::string_view bytes);

/// In the standard's grammar for place/transition nets.
[[nodiscard]] std::string writePnml(const Net& net, const std::string& name);

} // namespace mimica
