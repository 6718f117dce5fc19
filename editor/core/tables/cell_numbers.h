#pragma once

#include <QString>

#include <optional>

namespace mimica::csv {

/// Reads a cell whose decimal sign is a point or a comma. The other sign, or a space, may stand between thousands.
[[nodiscard]] std::optional<double> numberIn(const QString& cell, char16_t decimalSign);

/// With either sign.
[[nodiscard]] bool isNumber(const QString& cell);
/// "45" of "45%", "45 °C" or "$45". Any other cell stays as it is.
[[nodiscard]] QString withoutUnit(const QString& cell);
/// Whether it is a number, with a unit or without.
[[nodiscard]] bool isMeasurement(const QString& cell);
/// Whether it is empty, or what spreadsheets and instruments write in place of a number that they lack.
[[nodiscard]] bool isGap(const QString& cell);
[[nodiscard]] bool hasDigit(const QString& cell);

} // namespace mimica::csv
