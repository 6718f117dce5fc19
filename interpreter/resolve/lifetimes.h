#pragma once

#include "interpreter/compile/program.h"

// Characters that appear and leave by themselves, or last into the next scene.

namespace mimica {

/// Call this when a scene has just been laid out. Lasting characters are carried over from `earlier`, unless that is
/// null. Characters that are not due yet are moved to State::offstage.
void beginLifetimes(const Program& program, State& state, const State* earlier);

/// An agent that goes along to the next scene, and where it arrives.
struct Traveller {
    AgentId agent = 0;
    Point place;
};

/// Call this after beginLifetimes(), to bring travellers from `earlier`. Where the scene has exactly one character of a
/// traveller's class, the traveller replaces it.
void bringTravellers(State& state, const State& earlier, std::span<const Traveller> travellers);

/// Call this after a step, to add and remove the characters that are due. Returns whether there were any.
bool passLifetimes(const Program& program, State& state);

/// A copy of a state in which the offstage characters are on the stage too, for arranging a scene.
[[nodiscard]] State withOffstageAgents(State state);

} // namespace mimica
