#pragma once

#include "interpreter/state/table.h"

#include <limits>

// Every value in a run is a double. This file defines how a reference to an agent is packed into a double.

namespace mimica {

/// The value of a variable that is bound to no agent.
inline constexpr double nobody = -1;
/// Marks the row of an AgentRef as a newborn: an agent that the current firing creates. The other bits then number the
/// newborns of that firing.
inline constexpr std::uint32_t newbornBit = 1U << 31U;
/// The target of an update that changes a world variable rather than an agent.
inline constexpr AgentRef world{std::numeric_limits<std::uint32_t>::max(), 0};

[[nodiscard]] inline double pack(AgentRef agent) {
    return static_cast<double>(std::int64_t{agent.table} << 32U | agent.row);
}

[[nodiscard]] inline AgentRef unpack(double value) {
    const auto bits = static_cast<std::int64_t>(value);
    return {static_cast<std::uint32_t>(bits >> 32U), static_cast<std::uint32_t>(bits)};
}

[[nodiscard]] inline bool isNewborn(AgentRef agent) {
    return (agent.row & newbornBit) != 0;
}

} // namespace mimica
