#include "editor/core/fields/value_field.h"

#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolTip>

namespace mimica {

ValueField::ValueField(QWidget* parent) : QStackedWidget(parent), mLine(new QLineEdit), mYesOrNo(new QComboBox) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addWidget(mLine);
    addWidget(mYesOrNo);
    mYesOrNo->addItems({textOf(false), textOf(true)});
    connect(mLine, &QLineEdit::editingFinished, this, &ValueField::readLine);
    connect(mLine, &QLineEdit::textEdited, this, [this] { Q_EMIT complaintChanged(complaint()); });
    connect(mYesOrNo, &QComboBox::activated, this, [this](int index) {
        mValue = index == 1;
        Q_EMIT edited(Value(mValue));
    });
}

void ValueField::setValue(const Value& value) {
    mValue = value;
    mLine->setText(textOf(value));
    mYesOrNo->setCurrentIndex(value == Value(true) ? 1 : 0);
    setCurrentIndex(typeOf(value) == ValueType::Boolean ? 1 : 0);
    setFocusProxy(currentWidget());
}

QString ValueField::nameOf(ValueType type) {
    return std::array{tr("Yes or no"), tr("Whole number"), tr("Number"), tr("Text")}.at(static_cast<std::size_t>(type));
}

QString ValueField::textOf(const Value& value) {
    if (typeOf(value) == ValueType::Boolean) {
        return std::get<bool>(value) ? tr("yes") : tr("no");
    }
    return QString::fromStdString(toText(value));
}

std::optional<Value> ValueField::typedValue() const {
    const ValueType type = typeOf(mValue);
    return parseValue(type == ValueType::String ? mLine->text().toStdString() : plainNumber(mLine->text()), type);
}

QString ValueField::complaint() const {
    if (typedValue()) {
        return {};
    }
    return (typeOf(mValue) == ValueType::Integer ? tr("“%1” is not a whole number, like 3 or -10.")
                                                 : tr("“%1” is not a number, like 3 or 2.5."))
        .arg(mLine->text());
}

void ValueField::readLine() {
    if (const std::optional<Value> value = typedValue(); !value) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), controls::tip(complaint()), this);
    } else if (*value != mValue) {
        mValue = *value;
        Q_EMIT edited(*value);
    }
}

} // namespace mimica
