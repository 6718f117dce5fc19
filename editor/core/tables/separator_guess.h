#pragma once

#include "editor/core/tables/sheet.h"

namespace mimica::csv {

/// What a file seems to mean, and what could be said against that.
template <typename Choice>
struct Guess {
    Choice choice;
    std::optional<Diagnostic> doubt;
};

/// Whether a cell has one of these names, in any case.
[[nodiscard]] bool isNamed(const QString& cell, const QStringList& names);
/// Whether a column counts its rows, as days, years and samples are counted.
[[nodiscard]] bool countsRows(const Sheet& sheet, std::size_t firstRow, std::size_t lastRow, qsizetype column);

/// The sign between the cells of a UTF-8 text. `names` are those that the wanted column may have.
[[nodiscard]] Guess<char> guessSeparator(std::string_view text, const QStringList& names);

} // namespace mimica::csv
