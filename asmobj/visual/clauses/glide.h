#pragma once

#include "asmobj/visual/project/project.h"

// A move over several steps. Its first step is part of the card's firing, and a rule of the class takes the rest.

namespace mimica {

[[nodiscard]] bool isGlide(const Clause& clause);

/// The same move over so many steps. A glide cannot be added to other moves.
[[nodiscard]] Clause asGlide(Clause move, int steps = 10);

/// Starts a character on its way, unless it is gliding already. The offsets are on screen.
[[nodiscard]] Rule startGlide(const std::string& who, const Expression& x, const Expression& y, const Clause& move);

/// A card that makes its own character glide waits until the last glide is over.
[[nodiscard]] Rule afterGliding(const Card& card, Rule rule);

/// Adds the attributes and the rule to the topmost classes that any card makes glide. `definitions` follow the
/// project's classes.
void addGliding(const Project& project, std::vector<ClassDefinition>& definitions);

} // namespace mimica
