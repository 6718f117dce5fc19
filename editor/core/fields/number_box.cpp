#include "editor/core/fields/number_box.h"

#include "asmobj/model/value.h"

namespace mimica {

std::string plainNumber(const QString& typed) {
    QString plain = typed.trimmed().replace(',', '.').replace(u'−', '-');
    for (QChar& letter : plain) {
        letter = letter.isDigit() ? QChar('0' + letter.digitValue()) : letter;
    }
    return plain.toStdString();
}

std::optional<double> typedNumber(const QString& typed) {
    const std::optional<Value> value = parseValue(plainNumber(typed), ValueType::Real);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

NumberBox::NumberBox(const QString& name, double value, double least, double most) {
    setAccessibleName(name);
    setDecimals(6);
    setRange(std::min(least, value), std::max(most, value));
    setValue(value);
    setButtonSymbols(NoButtons);
    setFixedWidth(fontMetrics().horizontalAdvance("-8888.888"));
}

} // namespace mimica
