#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// Registers the searches Anywhere, Within, Met and Row, and the functions Distance and Bearing.
void addNeighbourFunctions(Externals& externals);

/// The result of Distance.
[[nodiscard]] inline double distanceBetween(const Space& space, Point from, Point to) {
    const Point way = space.offset(from, to);
    return std::sqrt(way.x * way.x + way.y * way.y);
}

/// The result of Bearing.
[[nodiscard]] double bearingBetween(const State& state, AgentRef from, AgentRef to);

/// The greatest Distance at which Within finds an agent, if it is given `distance`.
[[nodiscard]] inline double reachOfWithin(double distance) {
    return std::max(0.0, distance) + 1.0 / 2048;
}

} // namespace mimica
