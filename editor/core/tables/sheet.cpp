#include "editor/core/tables/sheet.h"

#include "asmobj/support/limits.h"
#include "editor/core/tables/cell_numbers.h"

#include <QScopeGuard>

#include <csv.h>

#include <algorithm>

namespace mimica::csv {

namespace {

constexpr std::size_t mostBytes = std::size_t{16} << 20U;
/// Titles, notes and empty rows may come on top of the rows of numbers.
constexpr std::size_t mostRows = 2 * limits::dataRows + 100;

struct Splitter {
    std::vector<QStringList> rows;
    QStringList open;
    /// The number of empty rows since the last filled one. They are kept only if another filled row follows.
    std::size_t emptyRows = 0;

    [[nodiscard]] std::size_t nextRow() const { return rows.size() + emptyRows; }

    static void takeCell(void* cell, std::size_t size, void* target) {
        static_cast<Splitter*>(target)->open
            << QString::fromUtf8(static_cast<const char*>(cell), static_cast<qsizetype>(size)).trimmed();
    }

    static void endRow(int /*sign*/, void* target) {
        auto& self = *static_cast<Splitter*>(target);
        if (QStringList row = std::exchange(self.open, {}); std::ranges::all_of(row, &QString::isEmpty)) {
            ++self.emptyRows;
        } else {
            self.rows.resize(std::min(self.nextRow(), mostRows));
            self.emptyRows = 0;
            self.rows.push_back(std::move(row));
        }
    }
};

} // namespace

Result<Sheet> Sheet::split(std::string_view text, char separator) {
    if (text.size() > mostBytes) {
        return refusal(Problem::FileTooLarge, {std::to_string(mostBytes >> 20U)});
    }
    // Programs on Windows often write a line end's carriage return twice.
    QByteArray lines(text.data(), std::ssize(text));
    lines.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    if (lines.startsWith("sep=") && lines.indexOf('\n') == 5) {
        lines.remove(0, 5);
    }
    Splitter splitter;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    constexpr qsizetype pieceBytes = 32 << 10;
    for (qsizetype at = 0; at < lines.size(); at += pieceBytes) {
        const auto size = static_cast<std::size_t>(std::min(pieceBytes, lines.size() - at));
        csv_parse(&parser, lines.constData() + at, size, Splitter::takeCell, Splitter::endRow, &splitter);
        if (splitter.rows.size() > mostRows) {
            return refusal(Problem::TooManyRows, {std::to_string(limits::dataRows)});
        }
    }
    // A quotation mark inside a cell is an ordinary character, but an opening one that is never closed has swallowed
    // the rows after it, which is an error.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, Splitter::takeCell, Splitter::endRow, &splitter) != 0) {
        const auto row = static_cast<std::uint32_t>(splitter.nextRow() + 1);
        return refusal(Problem::BrokenQuotes, {std::to_string(row)}, {row, 1});
    }
    if (splitter.rows.empty()) {
        return refusal(Problem::EmptyFile);
    }
    return Sheet{separator, std::move(splitter.rows)};
}

qsizetype Sheet::width(std::size_t row) const {
    const QStringList& cells = rows[row];
    return cells.crend() - std::find_if_not(cells.crbegin(), cells.crend(), std::mem_fn(&QString::isEmpty));
}

Diagnostic Sheet::complaint(Problem problem, std::size_t row, qsizetype column) const {
    return {problem,
            {std::to_string(row + 1), cell(row, column).toStdString()},
            {static_cast<std::uint32_t>(row) + 1, static_cast<std::uint32_t>(column) + 1}};
}

Result<Column> columnOf(const Sheet& sheet, const Selection& selection) {
    const bool isLenient = selection.gaps != Selection::Gaps::Refuse;
    const bool isWide = std::any_of(
        sheet.rows.begin() + static_cast<std::ptrdiff_t>(selection.firstRow),
        sheet.rows.begin() + static_cast<std::ptrdiff_t>(std::max(selection.firstRow, selection.lastRow)) + 1,
        [](const QStringList& row) { return row.size() - row.count(QString()) > 1; });
    Column column;
    for (std::size_t row = selection.firstRow; row <= selection.lastRow; ++row) {
        const QString cell = sheet.cell(row, selection.column);
        if (isWide && sheet.rows[row].isEmpty()) {
            continue;
        }
        if (const auto number = numberIn(isLenient ? withoutUnit(cell) : cell, selection.decimalSign)) {
            const bool isFirst = column.numbers.empty() && selection.gaps == Selection::Gaps::Hold;
            column.numbers.insert(column.numbers.end(), 1 + (isFirst ? column.gaps : 0), *number);
        } else if (!isLenient || (hasDigit(cell) && !isGap(cell))) {
            return tl::make_unexpected(sheet.complaint(cell.isEmpty() ? Problem::GapInColumn : Problem::NotANumberInRow,
                                                       row, selection.column));
        } else {
            ++column.gaps;
            if (selection.gaps == Selection::Gaps::Hold && !column.numbers.empty()) {
                column.numbers.push_back(column.numbers.back());
            }
        }
    }
    if (column.numbers.empty()) {
        return refusal(Problem::NoNumbers);
    }
    if (column.numbers.size() > limits::dataRows) {
        return refusal(Problem::TooManyRows, {std::to_string(limits::dataRows)});
    }
    return column;
}

} // namespace mimica::csv
