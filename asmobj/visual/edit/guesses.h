#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <optional>

namespace mimica {

/// The direction on the screen of the arrow key, or of W, A, S or D, that a branch waits for.
[[nodiscard]] std::optional<double> steeringAngleOf(const Branch& branch);

/// Whether a condition looks for one character on a neighbouring cell, or on the actor's own.
[[nodiscard]] bool isNeighbour(const BranchContext& context, const Clause& area);

/// Whether a neighbour is better found by touch: the rule is about running into it, and the two could pass each other
/// between two steps.
[[nodiscard]] bool isCollision(const BranchContext& context, const Clause& area);

/// Finds a neighbour by touch from now on. One that the actor is dropped on stays so. A move onto it only showed the
/// collision, and is dropped.
void findByTouch(Sketch& sketch, Id area);

/// Whether a class that is dragged into a demonstration is more likely one to make than one that must be there.
[[nodiscard]] bool isMeantAsNew(const Sketch& sketch, Id type);

/// Makes a turn by chance happen also whenever `obstacle` is ahead, so that its character does not wait at corners.
/// With Id::None, it is left to chance again.
void turnWhenBlockedBy(Sketch& sketch, Id obstacle);

/// How many times a second a move that is shown in a smooth project is made; see smooth.h.
inline constexpr double usualPace = 8;

/// Makes the actor bounce off the character that an area finds, when they touch. Something that no scene has more than
/// two of is taken for a bat.
void bounceOff(Sketch& sketch, Id area);

[[nodiscard]] bool goesStraightUp(const Sketch& sketch);

/// Makes the actor jump, in place of its move. It jumps at least as high as that move went.
void leapInstead(Sketch& sketch);

/// Spreads a move over several steps where there are many of those a second. It is one of the guesses below.
void guessPace(Sketch& sketch, const Sketch& before);

/// Completes a demonstration after a gesture with what was most likely meant. Each guess is made only when the gesture
/// has brought its situation about, so one that the user has taken back stays so.
void guess(Sketch& sketch, const Sketch& before);

} // namespace mimica
