#include "editor/data/csv_rows.h"

#include "asmobj/model/limits.h"
#include "editor/data/cell_numbers.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

#include <algorithm>

namespace mimica::csv {
namespace {

constexpr std::size_t mostBytes = std::size_t{16} << 20U;
/// Enough to tell the delimiter by.
constexpr qsizetype sampleBytes = 32 << 10;
/// Titles and notes, beside the rows of numbers.
constexpr std::size_t mostOtherRows = 100;

QString textOf(std::string_view bytes) {
    if (bytes.size() > mostBytes) {
        fail(Problem::FileTooLarge, {std::to_string(mostBytes >> 20U)});
    }
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    // Workbooks are archives, and hold zeros.
    if (text.contains(QChar::Null)) {
        fail(Problem::NotText);
    }
    if (decoder.hasError()) {
        const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        fail(Problem::BadEncoding, {}, {static_cast<std::uint32_t>(line), 1});
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

struct Parsed {
    std::vector<Line> rows;
    Line open{1};
    bool hasOpenQuote = false;
};

Parsed parse(const QByteArray& text, char delimiter) {
    Parsed parsed;
    const auto takeCell = [](void* cell, std::size_t size, void* target) {
        static_cast<Parsed*>(target)->open.cells
            << QString::fromUtf8(static_cast<const char*>(cell), static_cast<qsizetype>(size)).trimmed();
    };
    const auto endRow = [](int /*sign*/, void* target) {
        auto& done = *static_cast<Parsed*>(target);
        if (Line row = std::exchange(done.open, {done.open.number + 1}); row.width() > 0) {
            done.rows.push_back(std::move(row));
        }
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    for (qsizetype at = 0; at < text.size(); at += sampleBytes) {
        const auto size = static_cast<std::size_t>(std::min(sampleBytes, text.size() - at));
        csv_parse(&parser, text.constData() + at, size, takeCell, endRow, &parsed);
        if (parsed.rows.size() > limits::dataRows + mostOtherRows) {
            fail(Problem::TooManyRows, {std::to_string(limits::dataRows)});
        }
    }
    // A quotation mark inside a cell is only a letter, but one that is never closed has swallowed rows.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    parsed.hasOpenQuote = csv_fini(&parser, takeCell, endRow, &parsed) != 0;
    return parsed;
}

bool hasNumber(const Line& row) {
    return std::ranges::any_of(row.cells, isNumber);
}

/// Whether most rows with a digit in them fall into several cells, some of them numbers.
bool isSplitBy(const QByteArray& sample, char delimiter) {
    static const QRegularExpression digit(R"(\d)");
    std::ptrdiff_t balance = 0;
    for (const Line& row : parse(sample, delimiter).rows) {
        balance += row.cells.size() > 1 && hasNumber(row) ? 2 : row.cells.join("").contains(digit) ? -1 : 0;
    }
    return balance > 0;
}

/// Whether a comma in a row such as 12,5 is a decimal sign. The row of names above it tells.
bool isOneColumn(const QByteArray& sample) {
    const std::vector<Line> whole = parse(sample, 0).rows;
    const std::vector<Line> split = parse(sample, ',').rows;
    const auto first = std::ranges::find_if(split, hasNumber);
    const auto isBroken = [](const Line& row) { return row.width() == 2; };
    const auto isOneNumber = [](const Line& row) { return numberIn(row.cell(0), u',').has_value(); };
    if (std::none_of(first, split.end(), isBroken) ||
        2 * std::ranges::count_if(whole, isOneNumber) < split.end() - first ||
        std::any_of(first, split.end(), [](const Line& row) { return row.cells.size() > 2; })) {
        return false;
    }
    if (first != split.begin()) {
        return std::prev(first)->cells.size() == 1;
    }
    if (std::ranges::all_of(split, isBroken) && std::ranges::all_of(whole, isOneNumber)) {
        fail(Problem::AmbiguousComma, {std::to_string(first->number), first->cells.join(',').toStdString()},
             {first->number, 1});
    }
    return std::ranges::all_of(whole, isOneNumber);
}

char delimiterOf(const QByteArray& text) {
    // Some programs write such a first line for Excel.
    if (text.startsWith("sep=") && text.indexOf('\n') == 5) {
        return text[4];
    }
    const QByteArray sample = text.size() <= sampleBytes ? text : text.left(text.lastIndexOf('\n', sampleBytes));
    for (const char delimiter : {'\t', ';', '|'}) {
        if (isSplitBy(sample, delimiter)) {
            return delimiter;
        }
    }
    return isOneColumn(sample) ? 0 : ',';
}

} // namespace

qsizetype Line::width() const {
    return cells.crend() -
           std::find_if(cells.crbegin(), cells.crend(), [](const QString& one) { return !one.isEmpty(); });
}

Result<Lines> readLines(std::string_view bytes) {
    return attempt([&] {
        const QByteArray text = textOf(bytes).toUtf8();
        const char delimiter = delimiterOf(text);
        Parsed parsed = parse(text, delimiter);
        if (parsed.hasOpenQuote) {
            fail(Problem::BrokenQuotes, {std::to_string(parsed.open.number)}, {parsed.open.number, 1});
        }
        if (parsed.rows.empty()) {
            fail(Problem::EmptyFile);
        }
        return Lines{delimiter, std::move(parsed.rows)};
    });
}

} // namespace mimica::csv
