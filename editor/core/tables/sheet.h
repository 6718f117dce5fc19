#pragma once

#include "asmobj/support/diagnostic.h"

#include <QStringList>

namespace mimica::csv {

/// The separator of a file in which each row is a single cell.
inline constexpr char noSeparator = 0;

/// The cells of a CSV file, as a spreadsheet shows them. Rows and columns count from 0 here, and from 1 in messages.
struct Sheet {
    char separator = ',';
    /// Includes empty rows, except at the end: the last row is never empty.
    std::vector<QStringList> rows;

    /// `text` is UTF-8. A first line such as "sep=;", which some programs write for Excel, becomes an empty row.
    [[nodiscard]] static Result<Sheet> split(std::string_view text, char separator);

    [[nodiscard]] QString cell(std::size_t row, qsizetype column) const { return rows[row].value(column); }
    /// Returns the number of cells in a row, up to its last cell that is not empty.
    [[nodiscard]] qsizetype width(std::size_t row) const;
    /// Makes a diagnostic about a cell, whose arguments are its row number and its text.
    [[nodiscard]] Diagnostic complaint(Problem problem, std::size_t row, qsizetype column) const;
};

/// Which numbers of a sheet are meant, and how they are written.
struct Selection {
    enum class Gaps : std::uint8_t { Hold, Skip, Refuse };

    /// The range includes both the first and the last row.
    std::size_t firstRow = 0;
    std::size_t lastRow = 0;
    qsizetype column = 0;
    char16_t decimalSign = u'.';
    /// Hold and Skip are lenient, and are for a user who can see the table: a word counts as a gap too, and "45%" is
    /// read as 45.
    Gaps gaps = Gaps::Refuse;
};

struct Column {
    /// Never empty.
    std::vector<double> numbers;
    std::size_t gaps = 0;
};

/// Reads one number from each selected row. An empty row is a gap in a table of one column, and is ignored in a wider
/// table. With Gaps::Hold, gaps before the first number take that number.
[[nodiscard]] Result<Column> columnOf(const Sheet& sheet, const Selection& selection);

} // namespace mimica::csv
