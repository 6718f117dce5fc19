#include "editor/document/csv.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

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

std::string record(const Row& row) {
    QStringList fields;
    for (const Cell& cell : row) {
        const double* number = std::get_if<double>(&cell);
        fields << (number == nullptr ? field(std::get<QString>(cell))
                                     : QString::number(*number, 'f', QLocale::FloatingPointShortest));
    }
    return fields.join(',').toStdString() + "\r\n";
}

} // namespace mimica::csv
