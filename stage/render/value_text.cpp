#include "stage/render/value_text.h"

#include "interpreter/evaluate/world_values.h"

#include <QCoreApplication>

#include <cmath>

namespace mimica {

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

QString shownValues(const Program& program, const State& state) {
    QStringList parts;
    for (std::size_t index = 0; index < state.worldValues.size(); ++index) {
        if (const Variable& variable = program.environment.variables[index]; variable.shown) {
            parts << QCoreApplication::translate("mimica::StageView", "%1: %2")
                         .arg(QString::fromStdString(variable.name), valueText(worldValue(program, state, index)));
        }
    }
    return parts.join("      ");
}

} // namespace mimica
