#pragma once

#include "editor/core/tables/separator_guess.h"

// Guesses preselect what the import dialog shows. Without a dialog they are used only where there is no doubt.

namespace mimica::csv {

/// Where the table lies in a sheet, between its titles and its notes.
class TableGuess {
public:
    /// `names` are those that the wanted column may have, the likeliest first. The sheet must outlive it.
    TableGuess(const Sheet& sheet, QStringList names);

    /// The column with one of the names; or else the last with numbers, since the first is usually a date or a count.
    [[nodiscard]] Guess<qsizetype> column() const;
    /// The rows of a column, without gaps at its end, and its decimal sign.
    [[nodiscard]] Guess<Selection> selectionOf(qsizetype column) const;
    /// Empty where the table has no row of names.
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
    /// How many cells most rows with numbers fill.
    qsizetype mWidth = 1;
    std::optional<std::size_t> mRowOfNames;
    std::size_t mFirstRow = 0;
};

/// The numbers of a UTF-8 text where it has just one reading, and otherwise the cause of the doubt.
[[nodiscard]] Result<std::vector<double>> unambiguousNumbers(std::string_view text, const QStringList& names);

} // namespace mimica::csv
