#include "asmobj/visual/kinds.h"

#include <algorithm>

namespace mimica::kinds {

std::span<const Kind* const> all() {
    static const std::array registry{
        &area(),      &key(),     &facing(), &shows(),     &compare(), &count(), &chance(),   &every(),
        &age(),       &clicked(), &edge(),   &received(),  &smells(),  &anyOf(), &move(),     &turn(),
        &show(),      &remove(),  &create(), &change(),    &end(),     &face(),  &approach(), &spread(),
        &follow(),    &jump(),    &goHome(), &become(),    &say(),     &play(),  &tell(),     &broadcast(),
        &goToScene(), &call(),    &signal(), &signalAll(), &marked()};
    return registry;
}

const Kind* find(std::string_view name) {
    const auto found = std::ranges::find(all(), name, &Kind::name);
    return found == all().end() ? nullptr : *found;
}

} // namespace mimica::kinds
