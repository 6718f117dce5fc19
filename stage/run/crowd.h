#pragma once

#include <cstddef>

namespace mimica {

/// The population at which a run that began with `population` pauses, because its characters multiply out of control.
[[nodiscard]] constexpr std::size_t crowdAfter(std::size_t population) {
    return 5000 + 4 * population;
}

} // namespace mimica
