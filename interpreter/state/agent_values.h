#pragma once

#include "interpreter/state/table.h"

#include <limits>

// Every value in a run is a double. These say how an agent is stored in one.

namespace mimica {

/// The value of a variable that is bound to no agent.
inline constexpr double nobody = -1;
/// Set in the row of an agent that the current firing creates; the rest counts that firing's creations.
inline constexpr std::uint32_t newbornBit = 1U << 31U;
/// Stands for the world variables wherever an update needs an agent.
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
