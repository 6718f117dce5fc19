#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/resolve/lifetimes.h"
#include "interpreter/support/chance.h"

namespace mimica {

/// A state without agents, in which world variables have their initial values and no formula has been evaluated.
[[nodiscard]] State emptyState(const Program& program, const Space& space);

/// Makes the state before the first step. It applies `settings`, places the scene's characters with ids in their order,
/// runs the fills, and then runs the initial-state rule. A program without scenes starts in an open, empty scene.
[[nodiscard]] Result<State> start(const Program& program, const Chance& chance, std::size_t scene = 0,
                                  std::span<const Adjustment> settings = {});

/// Starts another scene within a run. The step count, the ids and the world variables carry on. Throws Failure.
[[nodiscard]] State changeScene(const Program& program, const State& state, const Chance& chance, std::size_t scene,
                                std::span<const Traveller> travellers = {});

/// Converts a state of one program so that the run can continue under an edited program. Classes, attributes and
/// pictures are matched by id, or by name if they have no id. Anything new starts at its default, and agents whose
/// class is gone are dropped.
[[nodiscard]] State carryOver(const Program& from, const State& state, const Program& to);

} // namespace mimica
