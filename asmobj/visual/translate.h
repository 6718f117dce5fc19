#pragma once

#include "asmobj/visual/project.h"

namespace mimica {

/// The ASM-OBJ of a project, after checking its ids and references. Names and types are left to check().
[[nodiscard]] Result<Environment> translate(const Project& project);

/// The ASM-OBJ of one card of a sound project, whether it is switched on or not.
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner, const Card& card);
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner, const Group& group);
/// The cards and plain groups of a class or of the Director.
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner);

} // namespace mimica
