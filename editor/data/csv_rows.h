#pragma once

#include "asmobj/model/diagnostic.h"

#include <QStringList>

namespace mimica::csv {

/// A record that is not empty.
struct Line {
    /// As a spreadsheet counts its rows, from 1.
    std::uint32_t number = 0;
    QStringList cells;

    /// How many cells it has up to the last that holds anything.
    [[nodiscard]] qsizetype width() const;
    [[nodiscard]] QString cell(qsizetype column) const { return cells.value(column); }
};

struct Lines {
    /// The sign between cells; 0 where the file is one column of numbers with decimal commas.
    char delimiter = ',';
    std::vector<Line> rows;
};

/// Splits a file at the sign that it seems to use. It is UTF-8, or UTF-16 with a byte-order mark.
[[nodiscard]] Result<Lines> readLines(std::string_view bytes);

} // namespace mimica::csv
