#pragma once

#include "asmobj/model/syntax.h"

#include <functional>

// Formulas such as `energy / 2 + randomInteger(1, 6)`: numbers, "texts", names, + - * / ^, brackets and the standard
// functions. A name that is not one plain word stands in [square brackets], in which ]] is a ].
// These functions throw Failure.

namespace mimica {

[[nodiscard]] Expression parseFormula(std::string_view formula,
                                      const std::function<Expression(const std::string&)>& meaningOf);

/// The same formula with other names. It need not make sense yet.
[[nodiscard]] std::string renameInFormula(std::string_view formula,
                                          const std::function<std::string(const std::string&)>& newName);

/// A name as a formula must spell it.
[[nodiscard]] std::string spellName(const std::string& name);

} // namespace mimica
