#pragma once

#include "asmobj/model/syntax.h"

#include <algorithm>

namespace mimica {

/// Makes the checker's messages about a translated rule or expression point into the project file.
template <typename Node>
void locate(Node& node, const Provenance& source) {
    if (node.source.line == 0) {
        node.source = source;
    }
    if constexpr (std::is_same_v<Node, Rule>) {
        std::ranges::for_each(node.expressions, [&](Expression& part) { locate(part, source); });
        std::ranges::for_each(node.rules, [&](Rule& part) { locate(part, source); });
    } else {
        std::ranges::for_each(node.arguments, [&](Expression& part) { locate(part, source); });
    }
}

} // namespace mimica
