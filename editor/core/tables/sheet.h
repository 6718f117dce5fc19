#pragma once

#include "asmobj/support/diagnostic.h"

#include <QStringList>

namespace mimica::csv {

/// Stands for the sign between cells where each row is one cell.
inline constexpr char noSeparator = 0;

/// The cells of a CSV file, as a spreadsheet shows them. Rows and columns count from 0 here, and from 1 in messages.
struct Sheet {
    char separator = ',';
    /// With the empty rows between the others. The last is not empty.
    std::vector<QStringList> rows;

    /// `text` is UTF-8. A first line such as "sep=;", which some programs write for Excel, becomes an empty row.
    [[nodiscard]] static Result<Sheet> split(std::string_view text, char separator);

    [[nodiscard]] QString cell(std::size_t row, qsizetype column) const { return rows[row].value(column); }
    /// How many cells a row has up to the last that holds anything.
    [[nodiscard]] qsizetype width(std::size_t row) const;
    /// A message about a cell, with its row and its text.
    [[nodiscard]] Diagnostic complaint(Problem problem, std::size_t row, qsizetype column) const;
};

/// Which numbers of a sheet are meant, and how they are written.
struct Selection {
    enum class Gaps : std::uint8_t { Hold, Skip, Refuse };

    /// Both are included.
    std::size_t firstRow = 0;
    std::size_t lastRow = 0;
    qsizetype column = 0;
    char16_t decimalSign = u'.';
    /// With Hold or Skip, which only someone who sees the table can choose, a word is a gap too, and "45%" is 45.
    Gaps gaps = Gaps::Refuse;
};

struct Column {
    /// Never empty.
    std::vector<double> numbers;
    std::size_t gaps = 0;
};

/// One number for each row. An empty row is a gap in a table of one column, and no row at all in a wider one. Gaps
/// before the first number hold that one.
[[nodiscard]] Result<Column> columnOf(const Sheet& sheet, const Selection& selection);

} // namespace mimica::csv
