#pragma once

#include "asmobj/net/net.h"

namespace mimica {

/// Reads a place/transition net in standard PNML, or as PIPE, WoPeD, ProM, TAPAAL and TINA write it. A feature that
/// would make the net behave differently, such as inhibitor arcs, is refused by name. Nodes are numbered from 1, and
/// those without a position get one.
[[nodiscard]] Result<Net> readPnml(std::string_view bytes);

/// Writes a net in PNML's standard grammar for place/transition nets.
[[nodiscard]] std::string writePnml(const Net& net, const std::string& name);

} // namespace mimica
