#pragma once

#include "interpreter/compile/program.h"

// Characters that come on and go off by themselves, or go along into the next scene.

namespace mimica {

/// For a scene that has just been laid out. Those that last come over from the scene before, if there is one, and
/// those that are not yet due go into the wings.
void beginLifetimes(const Program& program, State& state, const State* earlier);

/// After a step. Returns whether anybody came or went.
bool passLifetimes(const Program& program, State& state);

/// The same state with those in the wings on the stage too, to arrange a scene by.
[[nodiscard]] State withWings(State state);

} // namespace mimica
