#pragma once

#include <QDoubleSpinBox>

namespace mimica {

/// Shows "30" and "42.4", not "30.000".
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox() = default;

    /// For any number that a slider or an experiment is likely to need. `name` is for screen readers.
    NumberBox(const QString& name, double value, double least = -farthest, double most = farthest) {
        setAccessibleName(name);
        setDecimals(6);
        setRange(std::min(least, value), std::max(most, value));
        setValue(value);
        setButtonSymbols(NoButtons);
        setFixedWidth(fontMetrics().horizontalAdvance("-8888.888"));
    }

protected:
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }

private:
    static constexpr double farthest = 1e9;
};

} // namespace mimica
