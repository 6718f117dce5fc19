#include "editor/behaviour/sketch/new_value_dialog.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/fields/value_field.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace mimica {

NewValueDialog::NewValueDialog(const Project& project, Variable sample, const std::vector<Id>& holders,
                               bool offersCells, QWidget* parent)
    : QDialog(parent), mSample(std::move(sample)), mName(new QLineEdit(QString::fromStdString(mSample.name))),
      mHolder(narrowList(tr("Who has it?"), 16)), mKind(narrowList(tr("Kind of value"))),
      mStart(new NumberBox(tr("Starts at"), 0)), mDiffusion(new NumberBox(tr("Spreads each step"), 0, 0, 100)),
      mEvaporation(new NumberBox(tr("Fades each step"), 0, 0, 100)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New value"));
    mName->setAccessibleName(tr("Name"));
    mName->selectAll();
    for (const Id holder : holders) {
        mHolder->addItem(holder == Id::None ? tr("The world: there is just one")
                                            : tr("Each %1 has its own").arg(Sentences::noun(project, holder)),
                         numberOf(holder));
    }
    if (offersCells) {
        mHolder->addItem(tr("Every cell of the ground"));
    }
    for (const ValueType type : {ValueType::Integer, ValueType::Real, ValueType::Boolean}) {
        mKind->addItem(ValueField::nameOf(type), static_cast<int>(type));
    }
    mDiffusion->setSuffix("%");
    mEvaporation->setSuffix("%");

    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* field : std::initializer_list<QWidget*>{mName, mHolder, mKind, mStart, mDiffusion, mEvaporation}) {
        const int row = grid->rowCount();
        grid->addWidget(controls::label(field == mName ? tr("What should it be called?") : field->accessibleName()),
                        row, 0);
        grid->addWidget(field, row, 1);
    }
    grid->addLayout(controls::closingRow(*this, controls::confirm(*this, "done", tr("Make it"))), grid->rowCount(), 0,
                    1, 2);
    const auto showRows = [this, grid] {
        const bool isNumber = isOnCells() || mKind->currentData() != static_cast<int>(ValueType::Boolean);
        const bool hasRates = isOnCells() && !mSample.cells.value_or(CellValue()).evaporatesEvenly;
        int row = 1;
        for (const bool isShown : {mHolder->count() > 1, !isOnCells() && !mSample.holdsCharacter,
                                   isNumber && !mSample.holdsCharacter, hasRates, hasRates}) {
            ++row;
            grid->itemAtPosition(row, 0)->widget()->setVisible(isShown);
            grid->itemAtPosition(row, 1)->widget()->setVisible(isShown);
        }
    };
    connect(mHolder, &QComboBox::activated, this, showRows);
    connect(mKind, &QComboBox::activated, this, showRows);
    showRows();
}

bool NewValueDialog::isOnCells() const {
    return !mHolder->currentData().isValid();
}

Id NewValueDialog::holder() const {
    return chosenId(*mHolder);
}

Variable NewValueDialog::variable() const {
    for (NumberBox* box : {mStart, mDiffusion, mEvaporation}) {
        box->interpretText();
    }
    Variable made = mSample;
    const QString name = mName->text().simplified().left(limits::nameLength - 4).trimmed();
    made.name = name.isEmpty() ? made.name : name.toStdString();
    const double start = mStart->value();
    const auto type = isOnCells() ? ValueType::Real : static_cast<ValueType>(mKind->currentData().toInt());
    made.initial = type == ValueType::Boolean                                 ? Value(false)
                   : type == ValueType::Integer && start == std::floor(start) ? Value(static_cast<std::int64_t>(start))
                                                                              : Value(start);
    if (isOnCells() && !made.cells.value_or(CellValue()).evaporatesEvenly) {
        made.cells = CellValue{.diffusion = {mDiffusion->value()}, .evaporation = {mEvaporation->value()}};
    }
    if (made.cells) {
        made.cells->isColoured = true;
    }
    made.shown = holder() == Id::None && !made.cells && !made.holdsCharacter && type != ValueType::Boolean;
    return made;
}

} // namespace mimica
