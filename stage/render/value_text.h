#pragma once

#include "interpreter/compile/program.h"

#include <QFont>
#include <QSize>
#include <QStringList>

namespace mimica {

/// Formats a number with `digits` significant digits, but never rounds away digits of its whole part.
[[nodiscard]] QString numberText(double number, int digits = 4);

/// Formats a value for display, or returns a dash for std::nullopt.
[[nodiscard]] QString valueText(const std::optional<Value>& value);

/// Returns the names and values of the world variables that the stage displays, each as "name: value".
[[nodiscard]] QStringList shownValues(const Program& program, const State& state);

/// Texts that have been set in lines.
struct FittedText {
    QString text;
    QFont font;
    int height = 0;
};

/// Sets texts side by side, in as many lines as the width of `room` needs. If those are too high, the font shrinks from
/// its own pixel size, but stays legible. A text is broken only if it is wider than a whole line.
[[nodiscard]] FittedText fitSideBySide(const QStringList& texts, const QFont& font, QSize room);

} // namespace mimica
