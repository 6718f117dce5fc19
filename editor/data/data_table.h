#pragma once

#include "asmobj/model/diagnostic.h"

#include <QString>

namespace mimica {

/// The columns of a CSV file, without the titles above them, the notes below, or empty rows.
struct DataTable {
    struct Column {
        /// Empty where the file gives none.
        QString name;
        /// Never empty.
        Result<std::vector<double>> numbers;
        /// That of the last row, which may be good though an earlier one is not.
        std::optional<double> last;
        /// Whether numbers are most of what it holds.
        bool isNumeric = false;
    };

    /// At least one is numeric.
    std::vector<Column> columns;
    bool hasNames = false;

    /// With `startsWithNames`, the first row of the table holds names even where they look like numbers.
    [[nodiscard]] static Result<DataTable> read(std::string_view bytes, bool startsWithNames = false);

    /// The last numeric column, since the first is usually a date or a count.
    [[nodiscard]] std::size_t likeliest() const;
    /// The numbers of the column with this name, in any case, or else of the only numeric one.
    [[nodiscard]] Result<std::vector<double>> numbersFor(const QString& name) const;
};

} // namespace mimica
