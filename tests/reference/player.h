#pragma once

#include "tests/reference/world.h"

// What the player's answers and pointer do to the world.

namespace mimica::reference {

void answerQuestion(World& world, const Input& input);
void movePointer(World& world, const Input& input);
/// Puts the character that is being dragged, if there is one, back under the pointer.
void keepUnderPointer(World& world);

} // namespace mimica::reference
