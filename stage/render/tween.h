#pragma once

#include "interpreter/compile/program.h"

namespace mimica {

/// Whether a move is so long that it is shown as a jump, and not as travel across the stage.
[[nodiscard]] bool isJump(Point way, const Space& space);

/// Returns the slots of a class, other than position and rotation, that affect the picture: a camera's knobs, and the
/// attributes that the dashboard links to a character's looks.
[[nodiscard]] std::vector<std::uint32_t> visibleSlots(const Program& program, std::uint32_t type);

/// Returns a state to draw, `share` (0 to 1) of the way from one step to the next. Characters move and turn the
/// shortest way, including across wrapping edges. Whatever cannot change gradually, such as which agents exist, changes
/// halfway.
[[nodiscard]] State tween(const Program& program, const State& before, const State& after, double share);

} // namespace mimica
