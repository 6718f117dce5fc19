#include "editor/core/files/csv.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace mimica::csv {
namespace {

QString field(QString text) {
    // Where the comma is the decimal sign, spreadsheets start a cell after a semicolon, even inside our quotes.
    static const QRegularExpression formula(R"((^|[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠]))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression special(R"([",;\t\r\n])");
    text.replace(formula, R"(\1')");
    return text.contains(special) ? '"' + text.replace('"', R"("")") + '"' : text;
}

} // namespace

Cell cellOf(const std::optional<Value>& value) {
    if (value && isNumeric(typeOf(*value))) {
        return typeOf(*value) == ValueType::Real ? std::get<double>(*value)
                                                 : static_cast<double>(std::get<std::int64_t>(*value));
    }
    return value ? QString::fromStdString(toText(*value)) : QString();
}

std::string record(const Row& row) {
    QStringList fields;
    for (const Cell& cell : row) {
        const double* number = std::get_if<double>(&cell);
        fields << (number == nullptr ? field(std::get<QString>(cell))
                                     : QString::number(*number, 'f', QLocale::FloatingPointShortest));
    }
    return fields.join(',').toStdString() + "\r\n";
}

bool needsByteOrderMark(std::string_view records) {
    return std::ranges::any_of(records, [](unsigned char byte) { return byte > 127; });
}

std::string fileOf(const std::string& records) {
    return needsByteOrderMark(records) ? "\xEF\xBB\xBF" + records : records;
}

} // namespace mimica::csv
