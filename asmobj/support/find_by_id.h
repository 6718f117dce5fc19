#pragma once

#include "asmobj/support/id.h"

#include <algorithm>

namespace mimica {

/// Returns a pointer to the element of `parts` that has this id, or null.
template <typename Parts>
[[nodiscard]] auto* findById(Parts& parts, Id id) {
    const auto found = std::ranges::find_if(parts, [id](const auto& part) { return part.id == id; });
    return found == parts.end() ? nullptr : &*found;
}

} // namespace mimica
