#include "editor/values/variable_row.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/value_field.h"
#include "editor/core/widgets/controls.h"
#include "editor/values/badge_field.h"
#include "editor/values/source_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace mimica {

VariableRow::VariableRow(bool canBeShown, QWidget* parent)
    : QWidget(parent), mName(new QLineEdit), mType(new QComboBox), mSource(new SourceField(canBeShown)),
      mShown(new QCheckBox(tr("Show"), this)), mBadge(new BadgeField(this)) {
    mName->setAccessibleName(tr("Name of the value"));
    mName->setMinimumWidth(80);
    mName->setMaxLength(limits::nameLength);
    mType->setAccessibleName(tr("Kind of value"));
    for (const ValueType type : {ValueType::Boolean, ValueType::Integer, ValueType::Real, ValueType::String}) {
        mType->addItem(ValueField::nameOf(type));
    }
    mShown->setToolTip(tr("Show on the stage"));
    mShown->setVisible(canBeShown);
    mBadge->setVisible(!canBeShown);
    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(mBadge);
    row->addWidget(mName, 3);
    row->addWidget(mType);
    row->addWidget(mSource, canBeShown ? 8 : 2);
    row->addWidget(mShown);
    row->addWidget(controls::iconTool("delete", tr("Delete this value"), [this] { Q_EMIT deleted(); }));

    connect(mName, &QLineEdit::editingFinished, this,
            [this] { change(&Variable::name, mName->text().simplified().toStdString()); });
    connect(mType, &QComboBox::activated, this, [this](int index) {
        const auto type = static_cast<ValueType>(index);
        change(&Variable::initial, parseValue(toText(mVariable.initial), type).value_or(defaultValue(type)));
    });
    connect(mSource, &SourceField::edited, this, &VariableRow::edited);
    connect(mSource, &SourceField::refused, this, &VariableRow::refused);
    connect(mShown, &QCheckBox::clicked, this, [this](bool shown) { change(&Variable::shown, shown); });
}

void VariableRow::present(const Project& project, Id owner, const Variable& variable) {
    mVariable = variable;
    mName->setText(QString::fromStdString(variable.name));
    mType->setCurrentIndex(static_cast<int>(typeOf(variable.initial)));
    mType->setEnabled(!variable.data);
    mSource->present(project, variable);
    mShown->setChecked(variable.shown);
    mBadge->present(project, owner, variable);
}

} // namespace mimica
