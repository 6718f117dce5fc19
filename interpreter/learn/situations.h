#pragma once

#include "asmobj/visual/project/example.h"
#include "interpreter/compile/program.h"
#include "interpreter/state/input.h"

// Converts between the states of a run and the situations that examples keep.

namespace mimica {

/// How many cells away a character can be and still be taken for a reason.
inline constexpr int sight = 3;

/// A state that is about to be stepped, and the agent whose doings matter.
struct Occasion {
    State state;
    Input input;
    AgentId actor = 0;
};

[[nodiscard]] Placement<Id> placementOf(const Program& program, const State& state, AgentRef agent);
/// Adds a character to a state.
void appendTo(const Program& program, State& state, AgentId id, const Placement<Id>& character);

/// Keeps what could matter of an occasion: the characters in sight, those near the places that `shown` is about, and
/// the nearest of each class. The result has no luck.
[[nodiscard]] Situation situationOf(const Program& program, const Occasion& occasion, const Branch& shown, Frame frame);
/// The characters get ids in their order, from that in the situation's luck, or else from 1.
[[nodiscard]] Occasion occasionOf(const Program& program, const Situation& situation);

/// The shortest way from a situation's actor to a place.
[[nodiscard]] Point offsetIn(const Situation& situation, int grid, Point place);

} // namespace mimica
