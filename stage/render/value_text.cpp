#include "stage/render/value_text.h"

#include "interpreter/evaluate/world_values.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QTextLayout>

#include <cmath>

namespace mimica {
namespace {

QStringList brokenToWidth(const QString& text, const QFont& font, int width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    QStringList pieces;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        pieces << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return pieces;
}

FittedText inLines(const QStringList& texts, const QFont& font, int width) {
    const QFontMetrics metrics(font);
    QStringList lines;
    for (const QString& given : texts) {
        // A very long text would push the others out of sight.
        constexpr qsizetype longest = 200;
        const QString text = (given.size() > longest ? given.left(longest) + u'…' : given).simplified();
        if (const QString longer = lines.value(lines.size() - 1) + "      " + text;
            !lines.isEmpty() && metrics.horizontalAdvance(longer) <= width) {
            lines.last() = longer;
        } else {
            lines << brokenToWidth(text, font, width);
        }
    }
    return {lines.join('\n'), font, static_cast<int>(lines.size()) * metrics.lineSpacing()};
}

} // namespace

QString numberText(double number, int digits) {
    const double size = std::abs(number);
    return size >= std::pow(10, digits - 1) && size < 1e16 ? QString::number(number, 'f', 0)
                                                           : QString::number(number + 0.0, 'g', digits);
}

QString valueText(const std::optional<Value>& value) {
    if (!value) {
        return "–";
    }
    switch (typeOf(*value)) {
    case ValueType::Boolean:
        return std::get<bool>(*value) ? QCoreApplication::translate("mimica::ValueField", "yes")
                                      : QCoreApplication::translate("mimica::ValueField", "no");
    case ValueType::Real:
        return numberText(std::get<double>(*value));
    default:
        return QString::fromStdString(toText(*value));
    }
}

QStringList shownValues(const Program& program, const State& state) {
    QStringList parts;
    for (std::size_t index = 0; index < state.worldValues.size(); ++index) {
        if (const Variable& variable = program.environment.variables[index]; variable.shown) {
            parts << QCoreApplication::translate("mimica::StageView", "%1: %2")
                         .arg(QString::fromStdString(variable.name), valueText(worldValue(program, state, index)));
        }
    }
    return parts;
}

FittedText fitSideBySide(const QStringList& texts, const QFont& font, QSize room) {
    constexpr int smallestLegible = 9;
    FittedText fitted = inLines(texts, font, room.width());
    for (QFont smaller = font; fitted.height > room.height() && smaller.pixelSize() > smallestLegible;) {
        smaller.setPixelSize(smaller.pixelSize() * 9 / 10);
        fitted = inLines(texts, smaller, room.width());
    }
    return fitted;
}

} // namespace mimica
