#pragma once

#include <QString>

#include <optional>

namespace mimica::csv {

/// Reads a cell whose decimal sign is a point or a comma. The other sign, or a space, may stand between thousands.
[[nodiscard]] std::optional<double> numberIn(const QString& cell, char16_t decimalSign);

/// With either sign.
[[nodiscard]] bool isNumber(const QString& cell);

} // namespace mimica::csv
