#pragma once

#include "interpreter/compile/program.h"

#include <QString>

namespace mimica {

/// Formats a number with `digits` significant digits, but never rounds away digits of its whole part.
[[nodiscard]] QString numberText(double number, int digits = 4);

/// Formats a value for display, or returns a dash for std::nullopt.
[[nodiscard]] QString valueText(const std::optional<Value>& value);

/// Returns the names and values of the world variables that the stage displays, in one line.
[[nodiscard]] QString shownValues(const Program& program, const State& state);

} // namespace mimica
