#pragma once

#include <QDoubleSpinBox>
#include <QSpinBox>

#include <algorithm>
#include <cmath>
#include <optional>

// The studio's number fields. In every language they accept a point or a comma as the decimal sign, and no thousands
// separator. Qt's own spin boxes drop the sign that is not the locale's, so that 0.55 becomes 55.

namespace mimica {

/// Converts typed text to the ASCII digits and signs that parseValue() reads.
[[nodiscard]] std::string plainNumber(const QString& typed);
/// Returns std::nullopt if the text is not a number.
[[nodiscard]] std::optional<double> typedNumber(const QString& typed);

/// A spin box that rounds and clamps a typed number to the nearest value that it allows.
template <typename SpinBox>
class NumberField : public SpinBox {
public:
    using Number = decltype(std::declval<SpinBox>().value());

    QValidator::State validate(QString& text, int& /*position*/) const override {
        const QString typed = bare(text);
        if (typedNumber(typed) || isSpecial(text)) {
            return QValidator::Acceptable;
        }
        return typedNumber(typed + '0') ? QValidator::Intermediate : QValidator::Invalid;
    }

    /// Does nothing, because Qt's version would remove the other decimal sign.
    void fixup(QString& /*text*/) const override {}

protected:
    [[nodiscard]] Number valueFromText(const QString& text) const override {
        double scale = 1;
        if constexpr (std::is_floating_point_v<Number>) {
            scale = std::pow(10, this->decimals());
        }
        const double typed = typedNumber(bare(text)).value_or(isSpecial(text) ? this->minimum() : this->value());
        return static_cast<Number>(
            std::clamp<double>(std::round(typed * scale) / scale, this->minimum(), this->maximum()));
    }

    /// Writes "30" and "42.4", not "30.000".
    [[nodiscard]] QString textFromValue(Number value) const override {
        return QString::number(static_cast<double>(value), 'f', QLocale::FloatingPointShortest)
            .replace('.', this->locale().decimalPoint() == "," ? ',' : '.');
    }

private:
    [[nodiscard]] bool isSpecial(const QString& text) const {
        return !text.isEmpty() && text == this->specialValueText();
    }

    [[nodiscard]] QString bare(QString text) const {
        text.remove(0, text.startsWith(this->prefix()) ? this->prefix().size() : 0);
        text.chop(text.endsWith(this->suffix()) ? this->suffix().size() : 0);
        return text.trimmed();
    }
};

using WholeNumberBox = NumberField<QSpinBox>;

class NumberBox : public NumberField<QDoubleSpinBox> {
public:
    NumberBox() = default;
    /// Creates a box that suits any number that a slider or an experiment is likely to need. `name` is for screen
    /// readers.
    NumberBox(const QString& name, double value, double least = -farthest, double most = farthest);

private:
    static constexpr double farthest = 1e9;
};

} // namespace mimica
