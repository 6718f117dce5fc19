#pragma once

#include "asmobj/model/syntax.h"

#include <algorithm>

namespace mimica {

/// Gives `source` to every node of a translated rule or expression that has no position yet, so that the checker's
/// messages point into the project file.
template <typename Node>
void setSourcePosition(Node& node, const Provenance& source) {
    if (node.source.line == 0) {
        node.source = source;
    }
    if constexpr (std::is_same_v<Node, Rule>) {
        std::ranges::for_each(node.expressions, [&](Expression& part) { setSourcePosition(part, source); });
        std::ranges::for_each(node.rules, [&](Rule& part) { setSourcePosition(part, source); });
    } else {
        std::ranges::for_each(node.arguments, [&](Expression& part) { setSourcePosition(part, source); });
    }
}

} // namespace mimica
