#pragma once

#include "asmobj/visual/clauses/branch_context.h"

namespace mimica {

/// The ASM-OBJ of a project, after checking its ids and references. Names and types are left to check().
[[nodiscard]] Result<Environment> translate(const Project& project);
/// The same result, sooner. `translated` is the ASM-OBJ of `before`, and the characters of each scene that the edit has
/// left alone are shared with it. Only those can be many: the rules of a project translate in a millisecond or two.
[[nodiscard]] Result<Environment> translateEdit(const Project& project, const Project& before,
                                                const Environment& translated);

/// The ASM-OBJ of one card of a sound project, whether it is switched on or not. A broken one does nothing.
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner, const Card& card);
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner, const Group& group);
/// A rule that runs where the conditions of a branch hold.
[[nodiscard]] Rule guarded(const BranchContext& context, Rule then, std::optional<Rule> otherwise = {});
/// The cards and plain groups of a class or of the Director.
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner);

} // namespace mimica
