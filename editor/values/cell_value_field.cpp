#include "editor/values/cell_value_field.h"

#include "asmobj/support/find_by_id.h"
#include "asmobj/visual/edit/cell_paint.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/colour_button.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace mimica {

CellValueField::CellValueField(QWidget* parent)
    : QWidget(parent), mRates{{{&CellValue::diffusion, new NumberBox(tr("Spreads each step"), 0, 0, 100),
                                new QCheckBox(tr("by a slider")), tr("diffusion")},
                               {&CellValue::evaporation, new NumberBox(tr("Fades each step"), 0, 0),
                                new QCheckBox(tr("by a slider")), tr("evaporation")}}},
      mUnit(narrowList(tr("Fades by"), 3)), mIsRandom(new QCheckBox(tr("Starts at random, up to"))),
      mUpTo(new NumberBox(tr("At random up to"), 1)), mIsColoured(new QCheckBox(tr("Colour the cells"))),
      mColour(new ColourButton), mFull(new NumberBox(tr("The colour is full at"), 0, 0)) {
    mRates[0].number->setSuffix("%");
    mUnit->addItems({"%", tr("units")});
    mFull->setSpecialValueText(tr("the most"));
    mFull->setMinimumWidth(fontMetrics().horizontalAdvance(mFull->specialValueText()) + 24);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 0, 4);
    column->setSpacing(2);
    const auto addRow = [column](std::initializer_list<QWidget*> widgets) {
        auto* row = new QHBoxLayout;
        std::ranges::for_each(widgets, [row](QWidget* widget) { row->addWidget(widget); });
        row->addStretch();
        column->addLayout(row);
    };
    addRow({controls::label(tr("Spreads")), mRates[0].number, mRates[0].slider, controls::label(tr("Fades")),
            mRates[1].number, mUnit, mRates[1].slider});
    addRow({mIsColoured, mColour, controls::label(tr("full at")), mFull});
    addRow({mIsRandom, mUpTo});
    for (NumberBox* box : {mRates[0].number, mRates[1].number, mUpTo, mFull}) {
        box->setKeyboardTracking(false);
        connect(box, &NumberBox::valueChanged, this, &CellValueField::edited);
    }
    for (QCheckBox* box : {mRates[0].slider, mRates[1].slider, mIsRandom, mIsColoured}) {
        connect(box, &QCheckBox::clicked, this, &CellValueField::edited);
    }
    connect(mUnit, &QComboBox::activated, this, &CellValueField::edited);
    connect(mColour, &ColourButton::chosen, this, &CellValueField::edited);
}

void CellValueField::present(const Project& project, const Variable& variable) {
    const QSignalBlocker quiet(this);
    const CellValue cells = variable.cells.value_or(CellValue());
    mVariable = variable.id;
    for (const RateFields& fields : mRates) {
        const CellValue::Rate& rate = cells.*fields.rate;
        const Variable* source = project.findWorldVariable(rate.variable);
        fields.number->setValue(
            source == nullptr ? rate.fixed : typedNumber(QString::fromStdString(toText(source->initial))).value_or(0));
        fields.number->setEnabled(source == nullptr);
        fields.slider->setChecked(source != nullptr);
    }
    mUnit->setCurrentIndex(cells.evaporatesEvenly ? 1 : 0);
    mIsRandom->setChecked(cells.startsUpTo.has_value());
    mUpTo->setValue(cells.startsUpTo.value_or(mUpTo->value()));
    mUpTo->setEnabled(mIsRandom->isChecked());
    mIsColoured->setChecked(cells.isColoured);
    mColour->setColour(cells.colour);
    mFull->setValue(cells.full);
}

void CellValueField::applyTo(Project& project) const {
    CellValue& cells = findById(project.variables, mVariable)->cells.value();
    cells.evaporatesEvenly = mUnit->currentIndex() == 1;
    cells.startsUpTo = mIsRandom->isChecked() ? std::optional(mUpTo->value()) : std::nullopt;
    cells.isColoured = mIsColoured->isChecked();
    cells.colour = mColour->colour();
    cells.full = mFull->value();
    for (const RateFields& fields : mRates) {
        // A new variable moves the others, so the rate is looked up afresh.
        CellValue::Rate& rate = findById(project.variables, mVariable)->cells.value().*fields.rate;
        rate = {std::min(fields.number->value(), mUnit->currentIndex() == 1 ? fields.number->maximum() : 100),
                fields.slider->isChecked() ? rate.variable : Id::None};
        if (fields.slider->isChecked() && rate.variable == Id::None) {
            edits::addRateSlider(project, mVariable, fields.rate, fields.name.toStdString());
        }
    }
}

} // namespace mimica
