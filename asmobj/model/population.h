#pragma once

#include "asmobj/model/class_table.h"
#include "asmobj/support/limits.h"

#include <algorithm>

namespace mimica {

/// The most agents that a scene or a run can have with these classes. More attributes leave room for fewer agents.
[[nodiscard]] inline std::size_t mostAgents(const ClassTable& classes) {
    std::size_t widest = 1;
    for (std::uint32_t type = 0; type < classes.size(); ++type) {
        widest = std::max(widest, classes[type].attributes.size());
    }
    return std::min(limits::agents, limits::values / widest);
}

inline void requireRoomFor(std::size_t agents, const ClassTable& classes, SourcePosition position) {
    if (const std::size_t most = mostAgents(classes); agents > most) {
        fail(Problem::LevelTooLarge, {std::to_string(limits::sceneCells), std::to_string(most)}, position);
    }
}

} // namespace mimica
