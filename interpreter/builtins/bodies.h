#pragma once

#include "asmobj/model/class_table.h"
#include "asmobj/support/limits.h"
#include "interpreter/state/state.h"

#include <algorithm>

namespace mimica {

// A character's body is that of its class, scaled by its own size if it has one; see looks.h.

/// The factor by which a character's body can be larger than its class's.
[[nodiscard]] inline double largestScaleOf(const ClassInfo& type) {
    return type.looks.size ? limits::largestSizePercent / 100 : 1;
}

[[nodiscard]] inline Point bodySizeOf(const ClassTable& classes, const State& state, AgentRef agent) {
    const ClassInfo& type = classes[agent.table];
    return type.looks.size
               ? type.body.size *
                     (std::clamp(state.value(agent, *type.looks.size), 0.0, limits::largestSizePercent) / 100)
               : type.body.size;
}

[[nodiscard]] inline Box bodyOf(const ClassTable& classes, const State& state, AgentRef agent) {
    return Box::around(state.position(agent), bodySizeOf(classes, state, agent));
}

/// A hidden character is neither touched, clicked nor pointed at.
[[nodiscard]] inline bool isHidden(const ClassTable& classes, const State& state, AgentRef agent) {
    const std::optional<std::uint32_t> slot = classes[agent.table].looks.hidden;
    return slot && state.value(agent, *slot) != 0;
}

[[nodiscard]] inline bool coversPoint(const ClassTable& classes, const State& state, AgentRef agent, Point point) {
    return bodyOf(classes, state, agent).contains(point) && !isHidden(classes, state, agent);
}

/// How far a character went in the last step. Its class must keep its past.
[[nodiscard]] inline Point lastMoveOf(const State& state, AgentRef agent) {
    return state.space.offset(state.tables[agent.table].cameFrom(agent.row, state.step), state.position(agent));
}

} // namespace mimica
