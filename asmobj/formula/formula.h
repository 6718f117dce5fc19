#pragma once

#include "asmobj/model/syntax.h"

#include <functional>

// Formulas such as `energy / 2 + randomInteger(1, 6)` are made of numbers, "texts", names, + - * / ^, brackets and the
// standard functions. A name that is not one plain word stands in [square brackets], inside which ]] means ]. These
// functions throw Failure.

namespace mimica {

/// Parses a formula. `meaningOf` supplies the expression for each name in it.
[[nodiscard]] Expression parseFormula(std::string_view formula,
                                      const std::function<Expression(const std::string&)>& meaningOf);

/// Returns the formula with each name replaced by what `newName` returns for it. The formula is only split into tokens,
/// so it need not be grammatical.
[[nodiscard]] std::string renameInFormula(std::string_view formula,
                                          const std::function<std::string(const std::string&)>& newName);

/// Returns a name as a formula must spell it, in square brackets if it is not one plain word.
[[nodiscard]] std::string spellName(const std::string& name);

} // namespace mimica
