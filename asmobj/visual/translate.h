#pragma once

#include "asmobj/visual/translation.h"

namespace mimica {

/// The ASM-OBJ of a project, after checking its ids and references. Names and types are left to check().
[[nodiscard]] Result<Environment> translate(const Project& project);

/// The ASM-OBJ of one card of a sound project, whether it is switched on or not. A broken one does nothing.
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner, const Card& card);
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner, const Group& group);
/// A rule that runs where the conditions of a branch hold.
[[nodiscard]] Rule guarded(const Translation& translation, Rule then, std::optional<Rule> otherwise = {});
/// The cards and plain groups of a class or of the Director.
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner);

} // namespace mimica
