#pragma once

#include "editor/core/tables/separator_guess.h"

// Guesses preselect what the import dialog shows. Without a dialog they are used only where there is no doubt.

namespace mimica::csv {

/// Guesses where the table lies in a sheet, between the titles above it and the notes below it.
class TableGuess {
public:
    /// `names` are the names that the wanted column may have, the likeliest first. The sheet must outlive this object.
    TableGuess(const Sheet& sheet, QStringList names);

    /// Guesses the wanted column: the one with one of the names, or else the last with numbers, since the first is
    /// usually a date or a count.
    [[nodiscard]] Guess<qsizetype> column() const;
    /// Guesses which rows of a column hold its numbers, leaving out gaps at the end, and their decimal sign.
    [[nodiscard]] Guess<Selection> selectionOf(qsizetype column) const;
    /// Returns a column's name, or an empty text if the table has no row of names.
    [[nodiscard]] QString nameOf(qsizetype column) const;

private:
    [[nodiscard]] bool hasData(std::size_t row) const;
    [[nodiscard]] qsizetype filledIn(std::size_t row) const;
    [[nodiscard]] bool couldBeNames(std::size_t row) const;
    [[nodiscard]] std::optional<std::size_t> rowWithName() const;
    [[nodiscard]] std::optional<std::size_t> rowOfNames() const;
    [[nodiscard]] std::size_t firstRowWithoutNames() const;
    [[nodiscard]] std::vector<qsizetype> numericColumns() const;
    [[nodiscard]] std::size_t lastRowOf(qsizetype column, std::size_t firstRow) const;
    [[nodiscard]] std::optional<Diagnostic> unevenRowIn(const Selection& selection) const;
    [[nodiscard]] Guess<char16_t> decimalSignOf(const Selection& selection) const;

    const Sheet& mSheet;
    QStringList mNames;
    /// The commonest number of filled cells among the rows with numbers.
    qsizetype mWidth = 1;
    std::optional<std::size_t> mRowOfNames;
    std::size_t mFirstRow = 0;
};

/// Reads the wanted column of a UTF-8 text if no guess is in doubt. Otherwise the error is the first doubt.
[[nodiscard]] Result<std::vector<double>> unambiguousNumbers(std::string_view text, const QStringList& names);

} // namespace mimica::csv
