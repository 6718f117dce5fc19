#pragma once

#include "asmobj/visual/project/project.h"

// The formula of a world variable. Its names are stored as in FormulaName: "12" for a world variable or a class, and
// "7.12" or "7.x" for an attribute of a class. Beside the standard functions it has count(class), sum, mean, min and
// max of an attribute, and earlier(variable, steps).

namespace mimica {

/// It throws Failure.
[[nodiscard]] Expression translateFormula(const Project& project, const Variable& variable);

/// The ids of all that a formula names, classes and their attributes alike.
[[nodiscard]] std::vector<Id> idsInFormula(const std::string& formula);

/// Whether all that a formula names is there. One that cannot even be read is translateFormula()'s to report.
[[nodiscard]] bool knowsAllNames(const Project& project, const std::string& formula);

} // namespace mimica
