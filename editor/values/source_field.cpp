#include "editor/values/source_field.h"

#include "editor/core/fields/formula_field.h"
#include "editor/core/fields/value_field.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/values/column_dialog.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mimica {

SourceField::SourceField(QWidget* parent) : QWidget(parent), mValue(new ValueField) {
    mValue->setAccessibleName(tr("Starts as"));
    mValue->setToolTip(tr("What it starts as"));
    connect(mValue, &ValueField::edited, this, [this](const Value& value) {
        Variable changed = mVariable;
        changed.initial = value;
        Q_EMIT edited(changed);
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    mSource = controls::iconTool("equals", tr("Where its value comes from"), [this] { offerSources(); });
    mSource->setProperty("look", "raised");
    mFormula = new FormulaField(FormulaWords(Project(), Id::None));
    mData = controls::button({}, {}, "", [this] { importData(); });
    mData->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    mData->setToolTip(tr("Take the numbers from another file"));
    row->addWidget(mSource);
    for (QWidget* field : std::initializer_list<QWidget*>{mValue, mFormula, mData}) {
        row->addWidget(field, 1);
    }
    connect(mFormula, &FormulaField::refused, this, &SourceField::refused);
    connect(mFormula, &FormulaField::edited, this, [this](const std::string& formula) {
        // The field also emits edited() when it is hidden, since it then loses the focus.
        if (!mVariable.formula.empty() && formula != mVariable.formula) {
            Variable changed = mVariable;
            changed.formula = formula;
            Q_EMIT edited(changed);
        }
    });
}

void SourceField::present(const Project& project, const Variable& variable) {
    mVariable = variable;
    mValue->setValue(variable.initial);

    const bool hasFormula = !variable.formula.empty();
    if (hasFormula) {
        FormulaWords words(project, variable.id);
        const QString shown = words.shown(variable.formula);
        mFormula->setWords(std::move(words));
        if (std::exchange(mShownFormula, shown) != shown) {
            mFormula->showFormula(variable.formula);
        }
    } else {
        mShownFormula.reset();
    }
    if (variable.data) {
        const QString rows = tr("Rows: %1").arg(variable.data->rows->size());
        const QString name = QString::fromStdString(variable.data->name);
        mData->setText(controls::literal(name.isEmpty() ? rows : name + " · " + rows));
    }
    mSource->setIcon(theme::icon(hasFormula ? "formula" : variable.data ? "table" : "equals"));
    mSource->setVisible(!variable.cells);
    mValue->setVisible(variable.isInput() || variable.cells);
    mFormula->setVisible(hasFormula);
    mData->setVisible(variable.data.has_value());
}

Variable SourceField::plain() const {
    Variable variable = mVariable;
    variable.formula.clear();
    variable.data.reset();
    return variable;
}

void SourceField::offerSources() {
    QMenu* menu = controls::menu(this);
    menu->addAction(theme::icon("equals"), tr("A starting value, which rules and sliders can change"), this,
                    [this] { Q_EMIT edited(plain()); });
    menu->addAction(theme::icon("formula"), tr("A formula"), this, [this] {
        Variable changed = plain();
        const ValueType type = typeOf(changed.initial);
        // A formula is likely to divide, and a whole number would round that away.
        changed.initial = isNumeric(type) ? Value(0.0) : changed.initial;
        changed.formula = isNumeric(type) ? "0" : type == ValueType::Boolean ? "greater(1, 0)" : R"("")";
        if (mVariable.formula.empty()) {
            Q_EMIT edited(changed);
        }
        mFormula->setFormula(mVariable.formula);
        mFormula->setFocus();
    });
    menu->addAction(theme::icon("table"), tr("Numbers from a CSV file…"), this, &SourceField::importData);
    controls::popUpBelow(menu, mSource);
}

void SourceField::importData() {
    const QStringList names{QString::fromStdString(mVariable.data.value_or(DataColumn()).name),
                            QString::fromStdString(mVariable.name)};
    ColumnDialog::importData(this, names, [this](const DataColumn& column) {
        Variable changed = plain();
        changed.initial = column.rows->front();
        changed.data = column;
        Q_EMIT edited(changed);
    });
}

} // namespace mimica
