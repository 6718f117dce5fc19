#pragma once

#include "interpreter/compile/program.h"

namespace mimica {

/// Whether a move is a jump, which is not drawn as a way across the stage.
[[nodiscard]] bool isJump(Point way, const Space& space);

/// The slots of a class, beyond place and rotation, whose numbers can be seen: a camera's knobs, and linked looks.
[[nodiscard]] std::vector<std::uint32_t> visibleSlots(const Program& program, std::uint32_t type);

/// A state to draw, `share` of the way from one step to the next. Characters go and turn the shortest way, also round
/// the edges. All that cannot change gradually, such as who is there, changes halfway.
[[nodiscard]] State tween(const Program& program, const State& before, const State& after, double share);

} // namespace mimica
