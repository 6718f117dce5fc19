#pragma once

#include "interpreter/compile/program.h"

#include <QString>

namespace mimica {

/// Rounded to so many significant digits, but never within its whole part.
[[nodiscard]] QString numberText(double number, int digits = 4);

/// A dash where there is no value.
[[nodiscard]] QString valueText(const std::optional<Value>& value);

/// The world variables that the stage displays, in one line.
[[nodiscard]] QString shownValues(const Program& program, const State& state);

} // namespace mimica
