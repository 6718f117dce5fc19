#pragma once

#include "editor/core/tables/sheet.h"

namespace mimica::csv {

/// The likeliest reading of a file, and the reason to doubt it, if there is one.
template <typename Choice>
struct Guess {
    Choice choice;
    std::optional<Diagnostic> doubt;
};

/// Whether a cell's text is one of these names, ignoring case.
[[nodiscard]] bool isNamed(const QString& cell, const QStringList& names);
/// Whether a column's numbers go up by one in each row, as days, years and sample numbers do.
[[nodiscard]] bool countsRows(const Sheet& sheet, std::size_t firstRow, std::size_t lastRow, qsizetype column);

/// Guesses the separator between the cells of a UTF-8 text. `names` are the names that the wanted column may have.
[[nodiscard]] Guess<char> guessSeparator(std::string_view text, const QStringList& names);

} // namespace mimica::csv
