#pragma once

#include "asmobj/visual/clauses/branch_context.h"

#include <functional>

namespace mimica {

// The texts of cards that may name values; see text_template.h.

/// The value that a name in a text of a class means: an attribute of that class, or else a world variable. Null if
/// there is none.
[[nodiscard]] const Variable* valueCalled(const Project& project, Id type, const std::string& name);

/// The expression that fills in a template for the actor. Reals are rounded to two decimal places.
[[nodiscard]] Expression filledIn(const std::string& text, const BranchContext& context);

/// Replaces each template in the cards of a class by what `change` gives for it.
void forEachTemplate(CharacterClass& owner, const std::function<std::string(const std::string&)>& change);

} // namespace mimica
