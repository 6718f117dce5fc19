#include "editor/core/tables/cell_numbers.h"

#include "asmobj/model/value.h"

#include <QRegularExpression>

#include <algorithm>

namespace mimica::csv {
namespace {

QRegularExpression shapeWith(const QString& thousands, const QString& decimal) {
    return QRegularExpression(
        QString(R"(^[-+−]?([1-9]\d{0,2}([%1 \x{a0}\x{202f}'’]\d{3})+|\d*)([%2]\d*)?([eE][-+]?\d+)?$)")
            .arg(thousands, decimal));
}

} // namespace

std::optional<double> numberIn(const QString& cell, char16_t decimalSign) {
    static const QRegularExpression withPoint = shapeWith(",", ".");
    static const QRegularExpression withComma = shapeWith(".", ",");
    if (!(decimalSign == u'.' ? withPoint : withComma).match(cell).hasMatch()) {
        return std::nullopt;
    }
    std::string plain;
    for (const QChar letter : cell) {
        if (letter == decimalSign || letter == u'−') {
            plain += letter == decimalSign ? '.' : '-';
        } else if (letter.isLetterOrNumber() || letter == u'-' || letter == u'+') {
            plain += letter.toLatin1();
        }
    }
    const std::optional<Value> value = parseValue(plain, ValueType::Real);
    return value ? std::optional(std::get<double>(*value) + 0.0) : std::nullopt;
}

bool isNumber(const QString& cell) {
    return numberIn(cell, u'.') || numberIn(cell, u',');
}

QString withoutUnit(const QString& cell) {
    static const QRegularExpression shape(R"(^(?:[A-Z]{0,2}\p{Sc}\s*)?(.*\d)\s*(?:[%‰°º\p{Sc}\p{L}][^\d,;|]{0,7})?$)");
    const QRegularExpressionMatch match = shape.match(cell);
    return match.hasMatch() && isNumber(match.captured(1)) ? match.captured(1) : cell;
}

bool isMeasurement(const QString& cell) {
    return hasDigit(cell) && (isNumber(cell) || isNumber(withoutUnit(cell)));
}

bool isGap(const QString& cell) {
    static const QRegularExpression mark(R"(^(|n/?a|n\.?d\.?|nan|null|none|-?inf|error|[-–—?.*]+|#.*[!?A])$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return mark.match(cell).hasMatch();
}

bool hasDigit(const QString& cell) {
    return std::ranges::any_of(cell, [](QChar letter) { return letter.isDigit(); });
}

} // namespace mimica::csv
