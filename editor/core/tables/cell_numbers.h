#pragma once

#include <QString>

#include <optional>

namespace mimica::csv {

/// Reads a cell whose decimal sign is a point or a comma. The other sign, or a space, may stand between thousands.
[[nodiscard]] std::optional<double> numberIn(const QString& cell, char16_t decimalSign);

/// Whether a cell is a number with either decimal sign.
[[nodiscard]] bool isNumber(const QString& cell);
/// Strips a unit or a currency sign, so that "45%", "45 °C" and "$45" become "45". Any other cell is returned
/// unchanged.
[[nodiscard]] QString withoutUnit(const QString& cell);
/// Whether a cell is a number, with or without a unit.
[[nodiscard]] bool isMeasurement(const QString& cell);
/// Whether a cell is empty, or holds what spreadsheets and instruments write for a missing number, such as "N/A".
[[nodiscard]] bool isGap(const QString& cell);
[[nodiscard]] bool hasDigit(const QString& cell);

} // namespace mimica::csv
