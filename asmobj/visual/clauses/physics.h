#pragma once

#include "asmobj/visual/clauses/branch_context.h"

namespace mimica {

// A class's speed and gravity become a rule that runs after all its cards, and whose moves add to theirs.

/// The generated attribute of a class that can fall: how many pixels it fell in its last turn. It is negative on the
/// way up.
inline constexpr std::string_view fallAttribute = "#fall";

/// The gravity of a class, in pixels a turn, each turn.
[[nodiscard]] double pullOn(const Project& project, Id type);

/// How much of `distance` a character can go straight down, or up if that is negative.
[[nodiscard]] Expression roomToFall(std::string_view who, Expression distance);

/// The rules that give a character a speed of its own, or add to its speed, in cells a second.
[[nodiscard]] std::vector<Rule> changeSpeed(std::string_view who, const Expression& speed, bool adds);

/// Whether the characters of a class move by a speed, which is either the class's or one that a card gives them.
[[nodiscard]] bool hasSpeed(const Project& project, Id type);

/// One `part` of how the actor of a class would bounce off the edges that it is heading into.
[[nodiscard]] Expression edgeRebound(const Project& project, Id type, std::string_view part);

/// What a character that jumps to another place must also write, so that its speed and gravity do not carry it on from
/// there in the same step. It is nothing for a class that has neither.
[[nodiscard]] std::vector<Rule> interruptPhysics(const Project& project, Id type);

/// Adds the attributes and rules for speed and gravity. `definitions` are the translations of the project's classes.
void addPhysics(const Project& project, std::vector<ClassDefinition>& definitions);

} // namespace mimica
