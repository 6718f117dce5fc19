#include "editor/core/tables/table_guess.h"

#include "editor/core/tables/cell_numbers.h"
#include "editor/core/tables/summary_rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace mimica::csv {

namespace {

/// The row of names is looked for within this many rows.
constexpr std::size_t longestHead = 100;
/// The shape of the table is judged from this many rows.
constexpr std::size_t sampleRows = 1000;
constexpr qsizetype mostColumns = 1000;

/// Whether a cell is a unit such as "°C", "(m/s)" or "kg". Some tables have a row of units under the names.
bool isUnit(const QString& cell) {
    static const QRegularExpression unit(
        R"(^(.*[°º%‰µμ²³\p{Sc}].*|[(\[].*[)\]]|\p{L}{1,4}[23]?/\p{L}{1,4}[23]?|[mck]?[mgl]|m?[sVAL]|k?[WJN]|[hk]?Pa|)"
        R"(k?Hz|[CFKh]|min|sec|deg ?[CF]|ppm|lux|lx|dB|bpm|mph|kWh|m?bar|in|ft|lbs?)$)");
    return !isGap(cell) && cell.contains(unit);
}

bool isYear(const QString& cell) {
    static const QRegularExpression year(R"(^(19|20)\d\d$)");
    return cell.contains(year);
}

} // namespace

TableGuess::TableGuess(const Sheet& sheet, QStringList names) : mSheet(sheet), mNames(std::move(names)) {
    mNames.removeAll(QString());
    std::map<qsizetype, std::size_t> rowsByWidth;
    for (std::size_t row = 0; row < std::min(sheet.rows.size(), sampleRows); ++row) {
        // If two widths are equally common, the later one wins, since a file's metadata comes first.
        if (hasData(row) && ++rowsByWidth[filledIn(row)] >= rowsByWidth[mWidth]) {
            mWidth = filledIn(row);
        }
    }
    mRowOfNames = rowWithName();
    mRowOfNames = mRowOfNames ? mRowOfNames : rowOfNames();
    mFirstRow = std::min(mRowOfNames ? *mRowOfNames + 1 : firstRowWithoutNames(), sheet.rows.size() - 1);
}

bool TableGuess::hasData(std::size_t row) const {
    return std::ranges::any_of(mSheet.rows[row], isMeasurement);
}

qsizetype TableGuess::filledIn(std::size_t row) const {
    return mSheet.rows[row].size() - mSheet.rows[row].count(QString());
}

bool TableGuess::couldBeNames(std::size_t row) const {
    const QStringList& cells = mSheet.rows[row];
    const auto isName = [](const QString& cell) { return cell.isEmpty() || !(isNumber(cell) || isGap(cell)); };
    // A first column of dates or counts often has no name. A title fills only the first cell.
    return !cells.isEmpty() && std::ranges::all_of(cells, isName) &&
           !(hasDigit(cells.first().left(1)) && hasData(row)) && !(mWidth == 1 && hasDigit(cells.first().left(1))) &&
           (filledIn(row) >= mWidth || (filledIn(row) == mWidth - 1 && mSheet.width(row) >= mWidth));
}

std::optional<std::size_t> TableGuess::rowWithName() const {
    for (const QString& name : mNames) {
        std::optional<std::size_t> found;
        // A title can be the name too, so the last one before the numbers counts.
        for (std::size_t row = 0; row < std::min(longestHead, mSheet.rows.size()) && !(found && hasData(row)); ++row) {
            const QStringList& cells = mSheet.rows[row];
            const bool isTitle = mWidth > 1 && mSheet.width(row) == 1;
            // A row such as "temp,11" has the name as its label, and is not above a column.
            const bool isLabelled = hasData(row) && !isNumber(name) && (isNamed(cells.first(), {name}) || row > 0);
            if (!isTitle && !isLabelled &&
                std::ranges::any_of(cells, [&](const QString& cell) { return isNamed(cell, {name}); })) {
                found = row;
            }
        }
        if (found) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> TableGuess::rowOfNames() const {
    // Up to this many rows with numbers may be metadata, such as a weather station's number or a year.
    constexpr std::size_t fewRows = 3;
    std::optional<std::size_t> best;
    std::size_t dataRows = 0;
    bool isAllNarrower = true;
    for (std::size_t row = 0; row + 1 < std::min(longestHead, mSheet.rows.size()); ++row) {
        const bool isApart = row > 0 && mSheet.rows[row - 1].isEmpty();
        if (couldBeNames(row)) {
            const bool isTitle = best && (filledIn(*best) < filledIn(row) || mSheet.cell(*best, 0).startsWith('#') ||
                                          (mWidth == 1 && mSheet.cell(*best, 0).contains(' ')));
            const bool isOfAnotherTable = best && isApart && dataRows <= fewRows && filledIn(*best) != filledIn(row);
            if (best ? (dataRows == 0 && (isApart || isTitle)) || isOfAnotherTable
                     : dataRows == 0 || isAllNarrower || (isApart && dataRows <= fewRows)) {
                best = row;
                dataRows = 0;
            }
        } else if (hasData(row)) {
            ++dataRows;
            isAllNarrower = isAllNarrower && filledIn(row) < mWidth;
        }
    }
    return best;
}

std::size_t TableGuess::firstRowWithoutNames() const {
    std::size_t first = 0;
    while (first + 1 < mSheet.rows.size() && (mWidth == 1 ? mSheet.rows[first].isEmpty() : !hasData(first))) {
        ++first;
    }
    // A row with all its separators belongs to the table, though it lacks its number.
    while (first > 0 && mSheet.rows[first - 1].size() == mSheet.rows[first].size()) {
        --first;
    }
    return first;
}

std::vector<qsizetype> TableGuess::numericColumns() const {
    // Each column is scored by its cells with a number against those with other text. Numbers weigh more, since a short
    // table has few of them.
    std::map<qsizetype, std::ptrdiff_t> balances;
    for (std::size_t row = mFirstRow; row < std::min(mSheet.rows.size(), mFirstRow + sampleRows); ++row) {
        for (qsizetype column = 0; column < std::min(mSheet.width(row), mostColumns); ++column) {
            const QString cell = mSheet.cell(row, column);
            balances[column] += isMeasurement(cell) ? 4 : isGap(cell) ? 0 : -1;
        }
    }
    std::vector<qsizetype> columns;
    for (const auto& [column, balance] : balances) {
        if (balance > 0) {
            columns.push_back(column);
        }
    }
    return columns;
}

QString TableGuess::nameOf(qsizetype column) const {
    return mRowOfNames ? mSheet.cell(*mRowOfNames, column).simplified() : QString();
}

Guess<qsizetype> TableGuess::column() const {
    const Diagnostic unclear{Problem::UnknownColumn, {mNames.value(mNames.size() - 1).toStdString()}};
    const QStringList names = mRowOfNames ? mSheet.rows[*mRowOfNames] : QStringList();
    for (const QString& name : mNames) {
        const auto isWanted = [&](const QString& cell) { return isNamed(cell, {name}); };
        if (const auto found = std::ranges::find_if(names, isWanted); found != names.end()) {
            return {found - names.begin(),
                    std::ranges::count_if(names, isWanted) > 1 ? std::optional(unclear) : std::nullopt};
        }
    }
    const std::vector<qsizetype> numeric = numericColumns();
    if (numeric.empty()) {
        return {0, Diagnostic{Problem::NoNumbers}};
    }
    const bool beginsWithCount = numeric.front() == 0 && countsRows(mSheet, mFirstRow, mSheet.rows.size() - 1, 0);
    // If the only numeric column is a row counter beside other columns, it is probably not the one wanted. A counter
    // beside one numeric column, without names, is what sensors print.
    const bool isClear = numeric.size() == 1 ? !beginsWithCount || std::max(mWidth, names.size()) == 1
                                             : numeric.size() == 2 && beginsWithCount && names.size() <= 1;
    return {numeric.back(), isClear ? std::nullopt : std::optional(unclear)};
}

std::size_t TableGuess::lastRowOf(qsizetype column, std::size_t firstRow) const {
    const auto isBeyondTable = [&](std::size_t row) {
        const QString cell = mSheet.cell(row, column);
        if (isGap(cell)) {
            // A row that is cut short has no cell there at all.
            return column < mSheet.rows[row].size() || !isNumber(mSheet.cell(row, 0));
        }
        // A note fills only its first cell, or follows an empty row. Under a single column, it must also have several
        // words.
        const bool isApart = mSheet.rows[row - 1].isEmpty();
        return !hasData(row) && !hasDigit(cell.left(1)) &&
               (mWidth > 1 ? isApart || mSheet.width(row) == 1 : cell.contains(' ') && (isApart || !hasDigit(cell)));
    };
    std::size_t last = mSheet.rows.size() - 1;
    while (last > firstRow && isBeyondTable(last)) {
        --last;
    }
    return last;
}

/// Finds a row with more cells than usual. Most likely a decimal comma has split a number there, and shifted the cells
/// after it.
std::optional<Diagnostic> TableGuess::unevenRowIn(const Selection& selection) const {
    const qsizetype usual = mSheet.rows[mRowOfNames.value_or(selection.firstRow)].size();
    for (std::size_t row = selection.firstRow; row <= selection.lastRow; ++row) {
        if (mSheet.width(row) > usual) {
            Diagnostic doubt = mSheet.complaint(Problem::UnevenRow, row, 0);
            doubt.arguments = {doubt.arguments.front(), std::to_string(mSheet.width(row)), std::to_string(usual)};
            return doubt;
        }
    }
    return std::nullopt;
}

/// A cell such as 1,234 can be read both ways. The other cells of its column decide, or else the other columns, or else
/// whether the separator is a comma or a semicolon.
Guess<char16_t> TableGuess::decimalSignOf(const Selection& selection) const {
    std::optional<std::size_t> doubtful;
    const auto votesForPoint = [&](qsizetype column) {
        std::ptrdiff_t votes = 0;
        for (std::size_t row = selection.firstRow; row <= selection.lastRow; ++row) {
            if (QString cell = mSheet.cell(row, column); cell.contains(u'.') || cell.contains(u',')) {
                cell = withoutUnit(cell);
                const auto withPoint = numberIn(cell, u'.');
                const auto withComma = numberIn(cell, u',');
                votes += (withPoint ? 1 : 0) - (withComma ? 1 : 0);
                doubtful = !doubtful && withPoint != withComma ? row : doubtful;
            }
        }
        return votes;
    };
    std::ptrdiff_t votes = votesForPoint(selection.column);
    const std::optional<std::size_t> row = doubtful;
    for (const qsizetype other : row&& votes == 0 ? numericColumns() : std::vector<qsizetype>()) {
        votes = votes == 0 ? votesForPoint(other) : votes;
    }
    if (!row || votes != 0) {
        return {votes < 0 || (votes == 0 && mSheet.separator == ';') ? u',' : u'.'};
    }
    const char16_t sign = mSheet.cell(*row, selection.column).contains(u',') ? u',' : u'.';
    if (mSheet.separator == (sign == u',' ? ';' : ',')) {
        return {sign};
    }
    return {mSheet.separator == ';'   ? u','
            : mSheet.separator == ',' ? u'.'
                                      : sign,
            mSheet.complaint(Problem::AmbiguousNumber, *row, selection.column)};
}

Guess<Selection> TableGuess::selectionOf(qsizetype column) const {
    Guess<Selection> guess{{.firstRow = mFirstRow, .column = column}};
    Selection& selection = guess.choice;
    const auto suspect = [&guess](const std::optional<Diagnostic>& doubt) {
        guess.doubt = guess.doubt ? guess.doubt : doubt;
    };
    const bool hasMore = mFirstRow + 1 < mSheet.rows.size();
    if (hasMore && mRowOfNames && !hasData(mFirstRow) && isUnit(mSheet.cell(mFirstRow, column))) {
        ++selection.firstRow;
    } else if (hasMore && !mRowOfNames && column > 0 && !hasDigit(mSheet.cell(mFirstRow, 0)) &&
               isYear(mSheet.cell(mFirstRow, column)) && !isYear(mSheet.cell(mFirstRow + 1, column))) {
        suspect(mSheet.complaint(Problem::NameOrNumber, selection.firstRow++, column));
    }
    selection.lastRow = lastRowOf(column, selection.firstRow);
    suspect(unevenRowIn(selection));
    const Guess<char16_t> sign = decimalSignOf(selection);
    selection.decimalSign = sign.choice;
    suspect(sign.doubt);
    if (const auto summary = findSummary(mSheet, selection)) {
        suspect(mSheet.complaint(Problem::SummaryRow, summary->first, summary->second));
        selection.lastRow = summary->first - 1;
    }
    return guess;
}

Result<std::vector<double>> unambiguousNumbers(std::string_view text, const QStringList& names) {
    const auto sure = []<typename Choice>(const Guess<Choice>& guess) {
        return guess.doubt ? throw Failure(*guess.doubt) : guess.choice;
    };
    return attempt([&] {
        const Sheet sheet = orFail(Sheet::split(text, sure(guessSeparator(text, names))));
        const TableGuess table(sheet, names);
        return orFail(columnOf(sheet, sure(table.selectionOf(sure(table.column()))))).numbers;
    });
}

} // namespace mimica::csv
