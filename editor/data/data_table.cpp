#include "editor/data/data_table.h"

#include "asmobj/model/limits.h"
#include "editor/data/cell_numbers.h"
#include "editor/data/csv_rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <span>

namespace mimica {
namespace {

using csv::Line;

/// Titles and names are looked for in so many rows.
constexpr std::size_t longestHead = 50;
constexpr qsizetype mostColumns = 1000;

Diagnostic complaint(Problem problem, const Line& row, qsizetype column) {
    return {problem,
            {std::to_string(row.number), row.cell(column).toStdString()},
            {row.number, static_cast<std::uint32_t>(column) + 1}};
}

/// What spreadsheets and instruments write in place of a number that they lack.
bool isGapMark(const QString& cell) {
    static const QRegularExpression mark(R"(^(n/?a|n\.?d\.?|nan|null|none|-?inf|error|[-–—?.*]+|#.*[!?A])$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return mark.match(cell).hasMatch();
}

bool isSummaryWord(const QString& cell) {
    static const QRegularExpression word(
        R"(^((grand |sub)?totals?|totais|totales|sum|soma|suma|mean|average|avg|m[eé]dia|promedio)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return word.match(cell).hasMatch();
}

class TableReader {
public:
    TableReader(csv::Lines lines, bool startsWithNames) : mLines(std::move(lines)), mRows(mLines.rows) {
        findNumericColumns();
        dropHead(startsWithNames);
        while (!mRows.empty() && !hasNumber(mRows.back()) && isNote(mRows.back())) {
            mRows = mRows.first(mRows.size() - 1);
        }
        if (mRows.empty()) {
            fail(Problem::NoNumbers);
        }
        if (mRows.size() > limits::dataRows) {
            fail(Problem::TooManyRows, {std::to_string(limits::dataRows)});
        }
        checkShape();
    }

    [[nodiscard]] DataTable table() const {
        DataTable made{.hasNames = mNames != nullptr};
        for (qsizetype column = 0; column < mWidth; ++column) {
            const Result<char16_t> sign = decimalSignOf(column);
            made.columns.push_back({mNames == nullptr ? QString() : mNames->cell(column).simplified(),
                                    sign.and_then([&](char16_t decimal) { return numbersOf(column, decimal); }),
                                    sign ? csv::numberIn(mRows.back().cell(column), *sign) : std::nullopt,
                                    mNumeric.contains(column)});
        }
        return made;
    }

private:
    void findNumericColumns() {
        // By column, the cells with a number against those with other text. A short table has few of the first.
        std::vector<std::ptrdiff_t> balance;
        const std::span<const Line> body = mRows.last(std::min<std::size_t>(mRows.size(), 500));
        for (const Line& row : body) {
            const qsizetype width = std::min(row.width(), mostColumns);
            balance.resize(std::max<std::size_t>(balance.size(), width));
            for (qsizetype column = 0; column < width; ++column) {
                balance[column] += csv::isNumber(row.cells[column]) ? 4 : row.cells[column].isEmpty() ? 0 : -1;
            }
        }
        for (qsizetype column = 0; column < std::ssize(balance); ++column) {
            if (balance[column] > 0) {
                mNumeric.insert(column);
            }
        }
        if (mNumeric.empty()) {
            fail(Problem::NoNumbers);
        }
        mWidth = *mNumeric.rbegin() + 1;
    }

    [[nodiscard]] bool hasNumber(const Line& row) const {
        return std::ranges::any_of(mNumeric, [&](qsizetype column) { return csv::isNumber(row.cell(column)); });
    }

    [[nodiscard]] bool hasGapMark(const Line& row) const {
        return std::ranges::any_of(mNumeric, [&](qsizetype column) { return isGapMark(row.cell(column)); });
    }

    /// A title or a footnote has only its first cell. Under a single column, it must have words to be one.
    [[nodiscard]] bool isNote(const Line& row) const {
        return row.width() == 1 && (mWidth > 1 || row.cell(0).contains(u' ')) && !hasGapMark(row);
    }

    /// Finds the row of names: the last without a number before the numbers begin.
    void dropHead(bool startsWithNames) {
        const auto isData = [this](const Line& row) { return hasNumber(row) || hasGapMark(row); };
        const auto isHead = [&](const Line& row) { return !isData(row) && (mWidth == 1 || row.width() > 1); };
        std::size_t first = std::ranges::find_if(mRows, isData) - mRows.begin();
        // A title can have a number in it. It is then narrower than the table, or an empty row follows it.
        for (std::size_t index = first + 1; index < std::min(longestHead, mRows.size() - 1); ++index) {
            const std::span<const Line> above = mRows.first(index);
            const bool isApart = mRows[index].number > above.back().number + 1 ||
                                 std::ranges::all_of(above, [&](const Line& row) { return row.width() < mWidth; });
            const auto numbersAbove = std::ranges::count_if(above, isData);
            if (isHead(mRows[index]) && mRows[index].width() >= mWidth && isApart && numbersAbove <= 3 &&
                std::none_of(above.begin(), above.begin() + first,
                             [&](const Line& row) { return row.cells == mRows[index].cells; })) {
                first = std::find_if(mRows.begin() + index, mRows.end(), isData) - mRows.begin();
                break;
            }
        }
        if (startsWithNames && first < mRows.size()) {
            mNames = &mRows[first++];
        } else if (first > 0 && isHead(mRows[first - 1]) && !mRows[first - 1].cell(0).startsWith("sep=")) {
            mNames = &mRows[first - 1];
        }
        mRows = mRows.subspan(first);
        mWidth = std::max(mWidth, mNames == nullptr ? 0 : std::min(mNames->width(), mostColumns));
    }

    void checkShape() const {
        const qsizetype usual = (mNames == nullptr ? mRows.front() : *mNames).cells.size();
        for (const Line& row : mRows) {
            // Most likely a decimal comma has split a number, and moved all after it.
            if (row.width() > usual) {
                fail(Problem::UnevenRow,
                     {std::to_string(row.number), std::to_string(row.width()), std::to_string(usual)}, {row.number, 1});
            }
        }
        // Only where the rows before them have no such word in that place.
        for (const Line& row : mRows.last(std::min<std::size_t>(mRows.size() - 1, 3))) {
            for (qsizetype column = 0; column < std::min<qsizetype>(row.width(), 2); ++column) {
                if (isSummaryWord(row.cell(column)) && !isSummaryWord(mRows.front().cell(column)) &&
                    column < *mNumeric.rbegin()) {
                    throw Failure(complaint(Problem::SummaryRow, row, column));
                }
            }
        }
    }

    /// Above 0 where more cells can be read only with a decimal point than only with a decimal comma.
    [[nodiscard]] int votesForPoint(qsizetype column) const {
        int votes = 0;
        for (const Line& row : mRows) {
            if (const QString cell = row.cell(column); cell.contains(u'.') || cell.contains(u',')) {
                votes += (csv::numberIn(cell, u'.') ? 1 : 0) - (csv::numberIn(cell, u',') ? 1 : 0);
            }
        }
        return votes;
    }

    /// A cell such as 1,234 can be read both ways. Its column decides, or else the other columns, or the delimiter.
    [[nodiscard]] Result<char16_t> decimalSignOf(qsizetype column) const {
        const auto doubtful = std::ranges::find_if(mRows, [&](const Line& row) {
            return csv::numberIn(row.cell(column), u'.') != csv::numberIn(row.cell(column), u',');
        });
        if (doubtful == mRows.end()) {
            return u'.';
        }
        int votes = votesForPoint(column);
        for (auto other = mNumeric.begin(); votes == 0 && other != mNumeric.end(); ++other) {
            votes = votesForPoint(*other);
        }
        if (votes != 0) {
            return votes > 0 ? u'.' : u',';
        }
        const bool expectsComma = mLines.delimiter == ';' || mLines.delimiter == 0;
        if (doubtful->cell(column).contains(u',') == expectsComma) {
            return expectsComma ? u',' : u'.';
        }
        return tl::make_unexpected(complaint(Problem::AmbiguousNumber, *doubtful, column));
    }

    [[nodiscard]] Result<std::vector<double>> numbersOf(qsizetype column, char16_t decimalSign) const {
        // A column may end before the others do. A row that is cut short has no cell there at all.
        std::span<const Line> rows = mRows;
        while (rows.size() > 1 && column < rows.back().cells.size() && rows.back().cell(column).isEmpty()) {
            rows = rows.first(rows.size() - 1);
        }
        std::vector<double> numbers;
        for (const Line& row : rows) {
            const std::optional<double> number = csv::numberIn(row.cell(column), decimalSign);
            if (!number) {
                return tl::make_unexpected(complaint(
                    row.cell(column).isEmpty() ? Problem::GapInColumn : Problem::NotANumberInRow, row, column));
            }
            numbers.push_back(*number);
        }
        return numbers;
    }

    csv::Lines mLines;
    /// Those with the numbers, once the rest have been dropped.
    std::span<const Line> mRows;
    const Line* mNames = nullptr;
    std::set<qsizetype> mNumeric;
    qsizetype mWidth = 0;
};

} // namespace

Result<DataTable> DataTable::read(std::string_view bytes, bool startsWithNames) {
    return attempt([&] { return TableReader(orFail(csv::readLines(bytes)), startsWithNames).table(); });
}

std::size_t DataTable::likeliest() const {
    const auto last = std::find_if(columns.rbegin(), columns.rend(), [](const Column& one) { return one.isNumeric; });
    return static_cast<std::size_t>(columns.rend() - last) - 1;
}

Result<std::vector<double>> DataTable::numbersFor(const QString& name) const {
    const auto isNamed = [&](const Column& one) {
        return one.name.normalized(QString::NormalizationForm_C)
                   .compare(name.normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::count_if(columns, isNamed) == 1) {
        return std::ranges::find_if(columns, isNamed)->numbers;
    }
    if (std::ranges::count(columns, true, &Column::isNumeric) > 1) {
        return refusal(Problem::UnknownColumn, {name.toStdString()});
    }
    return columns[likeliest()].numbers;
}

} // namespace mimica
