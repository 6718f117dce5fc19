#include "editor/core/tables/summary_rows.h"

#include "editor/core/tables/cell_numbers.h"

#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace mimica::csv {

namespace {

QRegularExpression startingWith(const QString& words) {
    return QRegularExpression("^(" + words + R"()\b)", QRegularExpression::CaseInsensitiveOption |
                                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// Statistics of the numbers above a row.
struct Above {
    std::size_t count = 0;
    double sum = 0;
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();
    /// Whether each of their rows begins with a date, a time or a count.
    bool areNumbered = true;
};

bool isSummary(const QString& label, double number, const Above& above) {
    static const QRegularExpression always =
        startingWith(R"((grand |sub)?totals?|totais|totales|sum|soma|suma|mean|average|avg|m[eé]dia|promedio|)"
                     R"(mediana?|count|contagem|recuento|std|st\.? ?dev|standard deviation|desvio|desviaci[oó]n)");
    // "Max" can also be a pupil's name, so these labels count only if the number is the largest or the smallest.
    static const QRegularExpression extreme =
        startingWith(R"(m[aá]x(imum|im[oa])?|m[ií]n(imum|im[oa])?|highest|lowest)");
    return label.contains(always) || (label.contains(extreme) && (number == above.least || number == above.most));
}

} // namespace

std::optional<std::pair<std::size_t, qsizetype>> findSummary(const Sheet& sheet, const Selection& selection) {
    constexpr std::size_t longestFoot = 8;
    Above above;
    for (std::size_t row = selection.firstRow; row <= selection.lastRow; ++row) {
        const auto number = numberIn(withoutUnit(sheet.cell(row, selection.column)), selection.decimalSign);
        if (!number) {
            continue;
        }
        for (qsizetype column = 0; column < 2 && above.count > 0; ++column) {
            if (isSummary(sheet.cell(row, column), *number, above) &&
                !isSummary(sheet.cell(selection.firstRow, column), *number, above)) {
                return std::pair(row, column);
            }
        }
        // In other languages, a summary row is recognised by a word where the other rows have a date, or by holding
        // their exact sum.
        const bool isNumbered = hasDigit(sheet.cell(row, 0));
        const bool isSum = above.count > 2 && *number != 0 && *number != above.most &&
                           std::abs(*number - above.sum) <= 1e-9 * std::abs(*number);
        if (selection.column > 0 && !isNumbered && row + longestFoot > selection.lastRow &&
            ((above.count > 1 && above.areNumbered && !sheet.cell(row, 0).isEmpty()) ||
             (isSum && row == selection.lastRow))) {
            return std::pair(row, qsizetype{0});
        }
        above = {above.count + 1, above.sum + *number, std::min(above.least, *number), std::max(above.most, *number),
                 above.areNumbered && isNumbered};
    }
    return std::nullopt;
}

} // namespace mimica::csv
