#pragma once

#include "interpreter/compile/program.h"

namespace mimica {

// What the player's pointer and answers do to a state, at the start of a step.

/// Moves the pointer, and picks up, carries or drops a character.
void followPointer(const Program& program, State& state, const Input& input);

/// Puts the character that is being dragged under the pointer, wherever rules have moved it.
void carryHeld(State& state);

/// What an answer means for a variable of a type, or std::nullopt if it does not suit. Spaces round it do not count,
/// and a number may have a decimal comma.
[[nodiscard]] std::optional<Value> answerAs(ValueType type, std::string_view answer);

/// Gives the input's answer to the variable of the first question. An answer that does not suit leaves the question
/// open.
void takeAnswer(const Program& program, State& state, const Input& input);

} // namespace mimica
