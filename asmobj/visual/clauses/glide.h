#pragma once

#include "asmobj/visual/project/project.h"

// A glide is a move over several steps. Its first step is part of the card's firing, and a rule of the class takes the
// rest.

namespace mimica {

[[nodiscard]] bool isGlide(const Clause& clause);

/// Returns `move` as a glide over `steps` steps. This clears its "adds" flag, which a glide cannot have.
[[nodiscard]] Clause asGlide(Clause move, int steps = 10);

/// The rule that starts a character's glide, unless it is gliding already. `x` and `y` are the whole offset on screen.
[[nodiscard]] Rule startGlide(const std::string& who, const Expression& x, const Expression& y, const Expression& steps,
                              const Clause& move);

/// If the card makes its actor glide, wraps `rule` so that it does not run while the actor is gliding.
[[nodiscard]] Rule unlessGliding(const Card& card, Rule rule);

/// Adds the attributes and the rule for gliding to each class that a card makes glide, unless an ancestor gets them.
/// `definitions` are the translations of the project's classes.
void addGliding(const Project& project, std::vector<ClassDefinition>& definitions);

} // namespace mimica
