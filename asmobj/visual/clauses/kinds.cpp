#include "asmobj/visual/clauses/kinds.h"

#include <algorithm>

namespace mimica::kinds {

std::span<const Kind* const> all() {
#define MIMICA_KIND(name) &(name)(),
    static const std::array registry{
#include "kind_list.inc"
    };
#undef MIMICA_KIND
    return registry;
}

const Kind* find(std::string_view name) {
    const auto found = std::ranges::find(all(), name, &Kind::name);
    return found == all().end() ? nullptr : *found;
}

} // namespace mimica::kinds
