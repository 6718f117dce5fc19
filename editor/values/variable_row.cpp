#include "editor/values/variable_row.h"

#include "asmobj/model/limits.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/value_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace mimica {

VariableRow::VariableRow(bool canBeShown, QWidget* parent)
    : QWidget(parent), mName(new QLineEdit), mType(new QComboBox), mValue(new ValueField),
      mShown(new QCheckBox(tr("Show on the stage"), this)) {
    mName->setAccessibleName(tr("Name of the value"));
    mName->setMaxLength(limits::nameLength);
    mType->setAccessibleName(tr("Kind of value"));
    for (const ValueType type : {ValueType::Boolean, ValueType::Integer, ValueType::Real, ValueType::String}) {
        mType->addItem(ValueField::nameOf(type));
    }
    mValue->setAccessibleName(tr("Starts as"));
    mValue->setToolTip(tr("What it starts as"));
    mShown->setVisible(canBeShown);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mName, 3);
    row->addWidget(mType);
    row->addWidget(controls::label("="));
    row->addWidget(mValue, 2);
    row->addWidget(mShown);
    row->addWidget(controls::iconTool("delete", tr("Delete this value"), [this] { Q_EMIT deleted(); }));

    connect(mName, &QLineEdit::editingFinished, this,
            [this] { change(&Variable::name, mName->text().simplified().toStdString()); });
    connect(mType, &QComboBox::activated, this, [this](int index) {
        const auto type = static_cast<ValueType>(index);
        change(&Variable::initial, parseValue(toText(mVariable.initial), type).value_or(defaultValue(type)));
    });
    connect(mValue, &ValueField::edited, this, [this](const Value& value) { change(&Variable::initial, value); });
    connect(mShown, &QCheckBox::clicked, this, [this](bool shown) { change(&Variable::shown, shown); });
}

void VariableRow::present(const Variable& variable) {
    mVariable = variable;
    mName->setText(QString::fromStdString(variable.name));
    mType->setCurrentIndex(static_cast<int>(typeOf(variable.initial)));
    mValue->setValue(variable.initial);
    mShown->setChecked(variable.shown);
}

} // namespace mimica
