#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/support/chance.h"

namespace mimica {

/// With nobody on the stage, and no formula worked out.
[[nodiscard]] State emptyState(const Program& program, const Space& space);

/// The state before the first step: the scene's placements, with ids in their order, its fills, and then whatever the
/// initial-state rule does. A program without scenes starts in an open, empty one. `settings` come before all that.
[[nodiscard]] Result<State> start(const Program& program, const Chance& chance, std::size_t scene = 0,
                                  std::span<const Adjustment> settings = {});

/// A scene from its start, in a run that goes on: the step count, the ids and the world variables continue.
/// It throws Failure.
[[nodiscard]] State changeScene(const Program& program, const State& state, const Chance& chance, std::size_t scene);

/// A run of one program, continued under an edited one. Classes, attributes and pictures are matched by id,
/// or by name where they have none; what is new starts at its default, and agents whose class is gone are dropped.
[[nodiscard]] State carryOver(const Program& from, const State& state, const Program& to);

} // namespace mimica
