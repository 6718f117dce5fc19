#pragma once

#include "asmobj/visual/clauses/branch_context.h"

namespace mimica {

/// Checks a project's ids and references, and translates it to ASM-OBJ. Names and types are left to check().
[[nodiscard]] Result<Environment> translate(const Project& project);
/// The same result, sooner. `translated` is the ASM-OBJ of `before`, and the characters of each scene that the edit has
/// left alone are shared with it. Only those can be many: the rules of a project translate in a millisecond or two.
[[nodiscard]] Result<Environment> translateEdit(const Project& project, const Project& before,
                                                const Environment& translated);

/// Translates one card of a valid project, whether it is switched on or not. A broken card gives an empty rule.
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner, const Card& card);
[[nodiscard]] Rule translate(const Project& project, const CharacterClass& owner, const Group& group);
/// Makes a rule that runs `then` if the conditions of the context's branch hold, and `otherwise` if they do not.
[[nodiscard]] Rule guarded(const BranchContext& context, Rule then, std::optional<Rule> otherwise = {});
/// The cards and plain groups of a class or of the Director: those that run first in a step, and the others.
struct ClassRules {
    Rule earlyRule;
    Rule mainRule;
};
[[nodiscard]] ClassRules translate(const Project& project, const CharacterClass& owner);

} // namespace mimica
