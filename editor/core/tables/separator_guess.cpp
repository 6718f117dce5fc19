#include "editor/core/tables/separator_guess.h"

#include "editor/core/tables/cell_numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace mimica::csv {

namespace {

/// Splits the first rows of a text. Returns an empty sheet if that fails.
Sheet sampleOf(std::string_view text, char separator) {
    constexpr std::size_t sampleBytes = 32 << 10;
    if (text.size() > sampleBytes) {
        text = text.substr(0, text.find_last_of("\r\n", sampleBytes));
    }
    // The cut may have fallen between quotation marks.
    return Sheet::split(text, separator)
        .or_else([&](const Diagnostic& /*cause*/) { return Sheet::split(std::string(text) + '"', separator); })
        .value_or(Sheet());
}

bool hasMeasurement(const QStringList& row) {
    return std::ranges::any_of(row, isMeasurement);
}

/// How well a separator explains a file. Fits are compared member by member, and the larger one is better.
struct Fit {
    bool findsName = false;
    /// Minus the number of cells that still have another separator beside a digit, such as "1;12".
    std::ptrdiff_t leftOvers = 0;
    bool hasNames = false;
    std::ptrdiff_t numbers = 0;

    auto operator<=>(const Fit&) const = default;
};

/// Returns std::nullopt unless the separator splits off a number in enough of the rows that have a digit.
std::optional<Fit> fitOf(const Sheet& sheet, const QStringList& names) {
    static const QRegularExpression leftOver(R"(\d[\t;,|]|[\t;,|][-+]?\d)");
    Fit fit;
    std::ptrdiff_t balance = 0;
    for (std::size_t index = 0; index < sheet.rows.size(); ++index) {
        const QStringList& row = sheet.rows[index];
        fit.findsName |=
            row.size() > 1 && std::ranges::any_of(row, [&](const QString& cell) { return isNamed(cell, names); });
        if (row.size() < 2 || !hasMeasurement(row)) {
            balance -= hasDigit(row.join("")) ? 1 : 0;
            continue;
        }
        balance += 2;
        fit.hasNames |=
            index > 0 && sheet.rows[index - 1].size() == row.size() && !hasMeasurement(sheet.rows[index - 1]);
        for (const QString& cell : row) {
            fit.numbers += isMeasurement(cell) ? 1 : 0;
            fit.leftOvers -= !isMeasurement(cell) && cell.contains(leftOver) ? 1 : 0;
        }
    }
    // A log may begin with any number of metadata rows, so finding the wanted name outweighs them.
    return balance > 0 || (fit.findsName && fit.numbers > 0) ? std::optional(fit) : std::nullopt;
}

/// Decides between a comma and no separator, since in a row such as 12,5 the comma may be a decimal sign. `split` is
/// the file split at commas, and `whole` is the file unsplit.
Guess<char> commaOrNone(const Sheet& split, const Sheet& whole, const QStringList& names) {
    const auto isOneNumber = [&](std::size_t row) {
        return numberIn(withoutUnit(whole.cell(row, 0)), u',').has_value();
    };
    std::vector<std::size_t> rows;
    std::ptrdiff_t others = 0;
    for (std::size_t row = 0; row < std::min(whole.rows.size(), split.rows.size()); ++row) {
        isOneNumber(row) ? rows.push_back(row) : static_cast<void>(others += hasMeasurement(split.rows[row]) ? 1 : 0);
    }
    const auto broken = std::ranges::find(rows, 2, [&](std::size_t row) { return split.width(row); });
    if (broken == rows.end() || others > std::ssize(rows)) {
        return {','};
    }
    // The head is the nearest row of words above the numbers.
    std::optional<std::size_t> head;
    for (std::size_t row = 0; row < rows.front(); ++row) {
        head = hasMeasurement(split.rows[row]) || split.rows[row].isEmpty() ? head : row;
    }
    if (head && split.rows[*head].size() > 1) {
        return {','};
    }
    if (head && isNamed(whole.cell(*head, 0), names)) {
        return {noSeparator};
    }
    // A sentence above numbered samples is what a sensor prints, so the comma is a separator.
    std::set<QString> readings;
    std::ranges::for_each(rows, [&](std::size_t row) { readings.insert(split.cell(row, 1)); });
    if (head && whole.cell(*head, 0).contains(QRegularExpression(R"([ .!:])")) && rows.size() > 2 &&
        readings.size() > 1 && countsRows(split, rows.front(), rows.back(), 0)) {
        return {','};
    }
    // A row without a comma suggests a single column. The last row does not count, since it may be cut short.
    if (others == 0 &&
        std::any_of(rows.begin(), rows.end() - 1, [&](std::size_t row) { return split.width(row) == 1; })) {
        return {noSeparator};
    }
    if (!head && others > 0) {
        return {','};
    }
    return {head ? noSeparator : ',', whole.complaint(Problem::AmbiguousComma, *broken, 0)};
}

} // namespace

bool isNamed(const QString& cell, const QStringList& names) {
    // Some programs write the row of names as a comment.
    const QString plain = cell.mid(cell.startsWith('#') ? 1 : 0).simplified().normalized(QString::NormalizationForm_C);
    return !plain.isEmpty() && std::ranges::any_of(names, [&](const QString& name) {
        return plain.compare(name.normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0;
    });
}

bool countsRows(const Sheet& sheet, std::size_t firstRow, std::size_t lastRow, qsizetype column) {
    std::vector<double> numbers;
    for (std::size_t row = firstRow; row <= lastRow; ++row) {
        if (const std::optional<double> number = numberIn(sheet.cell(row, column), u'.')) {
            numbers.push_back(*number);
        }
    }
    return numbers.size() > 1 && std::ranges::adjacent_find(
                                     numbers, [](double one, double next) { return next != one + 1; }) == numbers.end();
}

Guess<char> guessSeparator(std::string_view text, const QStringList& names) {
    if (text.starts_with("sep=") && text.find_first_of("\r\n") == 5) {
        return {text[4]};
    }
    char best = noSeparator;
    std::optional<Fit> bestFit;
    // If two separators fit equally well, the earlier one wins: it is the rarer in ordinary texts and numbers.
    for (const char separator : {'\t', ';', ',', '|'}) {
        if (const std::optional<Fit> fit = fitOf(sampleOf(text, separator), names); fit > bestFit) {
            best = separator;
            bestFit = fit;
        }
    }
    if (best != ',' && best != noSeparator) {
        return {best};
    }
    const Sheet split = sampleOf(text, ',');
    const Guess<char> guess = commaOrNone(split, sampleOf(text, noSeparator), names);
    // In a single column, a comma in a title separates nothing.
    return best == noSeparator && !guess.doubt && !split.rows.empty() ? Guess<char>{noSeparator} : guess;
}

} // namespace mimica::csv
