#include "editor/values/variable_row.h"

#include "asmobj/support/find_by_id.h"
#include "asmobj/support/limits.h"
#include "editor/core/fields/value_field.h"
#include "editor/core/widgets/controls.h"
#include "editor/values/badge_field.h"
#include "editor/values/cell_value_field.h"
#include "editor/values/source_field.h"
#include "editor/values/start_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace mimica {

namespace {

/// The rows of the list of kinds, after those of the four types.
constexpr int characterRow = 4;
constexpr int cellsRow = 5;

} // namespace

VariableRow::VariableRow(bool canBeShown, QWidget* parent)
    : QWidget(parent), mName(new QLineEdit), mType(new QComboBox), mSource(new SourceField(this)),
      mShown(new QCheckBox(tr("Show"), this)), mBadge(new BadgeField(this)), mStart(new StartField(this)),
      mCells(new CellValueField(this)),
      mDelete(controls::iconTool("delete", tr("Delete this value"), [this] { Q_EMIT deleted(); })) {
    mName->setAccessibleName(tr("Name of the value"));
    mName->setMinimumWidth(80);
    mName->setMaxLength(limits::nameLength);
    mType->setAccessibleName(tr("Kind of value"));
    for (const ValueType type : {ValueType::Boolean, ValueType::Integer, ValueType::Real, ValueType::String}) {
        mType->addItem(ValueField::nameOf(type));
    }
    mType->addItem(tr("A character"));
    if (canBeShown) {
        mType->addItem(tr("On every cell"));
    }
    mShown->setToolTip(tr("Show on the stage"));

    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(mBadge);
    column->addWidget(mCells);
    row->addWidget(mName, 3);
    row->addWidget(mType);
    row->addWidget(mSource, 8);
    row->addWidget(mStart, 4);
    row->addWidget(mShown);
    row->addWidget(mDelete);

    connect(mName, &QLineEdit::editingFinished, this,
            [this] { change(&Variable::name, mName->text().simplified().toStdString()); });
    connect(mType, &QComboBox::activated, this, &VariableRow::changeKind);
    const auto forward = [this]<typename Field>(Field* field) {
        connect(field, &Field::edited, this,
                [this, field] { Q_EMIT changeWanted([field](Project& project) { field->applyTo(project); }); });
    };
    forward(mBadge);
    forward(mStart);
    forward(mCells);
    connect(mStart, &StartField::refused, this, &VariableRow::refused);
    connect(mSource, &SourceField::edited, this, &VariableRow::edited);
    connect(mSource, &SourceField::refused, this, &VariableRow::refused);
    connect(mShown, &QCheckBox::clicked, this, [this](bool shown) { change(&Variable::shown, shown); });
}

void VariableRow::changeKind(int index) {
    Variable changed = mVariable;
    changed.holdsCharacter = index == characterRow;
    changed.cells = index == cellsRow ? std::optional(changed.cells.value_or(CellValue())) : std::nullopt;
    const auto type = changed.cells            ? ValueType::Real
                      : changed.holdsCharacter ? ValueType::Integer
                                               : static_cast<ValueType>(index);
    changed.initial =
        parseValue(changed.holdsCharacter ? "" : toText(changed.initial), type).value_or(defaultValue(type));
    if (index >= characterRow && changed != mVariable) {
        changed.formula.clear();
        changed.shown = false;
    }
    if (changed != mVariable) {
        Q_EMIT edited(changed);
    }
}

void VariableRow::present(const Project& project, Id owner, const Variable& variable) {
    const bool isWorld = owner == Id::None;
    const bool isOwn = isWorld || findById(project.classAt(owner).attributes, variable.id) != nullptr;
    mVariable = variable;
    mName->setText(QString::fromStdString(variable.name));
    mName->setEnabled(isOwn);
    mType->setCurrentIndex(variable.cells            ? cellsRow
                           : variable.holdsCharacter ? characterRow
                                                     : static_cast<int>(typeOf(variable.initial)));
    mType->setEnabled(!variable.data);
    mShown->setChecked(variable.shown);
    if (isWorld) {
        mSource->present(project, variable);
        mCells->present(project, variable);
    } else {
        mStart->present(project, owner, variable);
        mBadge->present(project, owner, variable);
    }
    mType->setVisible(isOwn);
    mSource->setVisible(isWorld && !variable.holdsCharacter);
    mShown->setVisible(isWorld && !variable.holdsCharacter);
    mCells->setVisible(variable.cells.has_value());
    mStart->setVisible(!isWorld && !variable.holdsCharacter);
    mBadge->setVisible(!isWorld && isOwn);
    mDelete->setVisible(isOwn);
}

} // namespace mimica
