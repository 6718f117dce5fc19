#pragma once

#include "asmobj/visual/clauses/branch_context.h"

namespace mimica::edits {

// Speed, gravity and dragging are settings of a class. These edits set them, with all else that they need to work at
// the first try.

/// The speed and gravity that a class gets when nobody has given a number.
inline constexpr Physics usualPhysics{.speed = 7, .gravity = 30};

/// Changes a class's speed and gravity. A class that begins to fall becomes solid, and so does the scenery that it
/// would land on.
void setPhysics(Project& project, Id type, Physics physics);

void setDraggable(Project& project, Id type, bool isDraggable);

/// Gives classes what the clauses that are new in a branch need: gravity to jump, a speed to bounce, and leave to be
/// dragged. `before` is the branch without them.
void provideFor(Project& project, Id owner, const Branch& branch, const Branch& before);

} // namespace mimica::edits
