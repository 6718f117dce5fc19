#pragma once

#include "asmobj/visual/project/project.h"

// The formula of a world variable. Its names are stored as in FormulaName: "12" for a world variable or a class, and
// "7.12" or "7.x" for an attribute of a class. Beside the standard functions it has count(class), sum, mean, min and
// max of an attribute or a cell value, and earlier(variable, steps).

namespace mimica {

/// Translates a world variable's formula to ASM-OBJ, rounding the result for an Integer variable. Throws Failure.
[[nodiscard]] Expression translateFormula(const Project& project, const Variable& variable);

/// The ids of all the world variables, classes and attributes that a formula names.
[[nodiscard]] std::vector<Id> idsInFormula(const std::string& formula);

/// Whether everything that a formula names exists. A formula that cannot be read at all passes, and translateFormula()
/// reports it.
[[nodiscard]] bool knowsAllNames(const Project& project, const std::string& formula);

} // namespace mimica
