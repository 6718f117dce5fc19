#include "editor/values/start_field.h"

#include "asmobj/support/find_by_id.h"
#include "editor/core/fields/amount_field.h"
#include "editor/core/fields/value_field.h"
#include "editor/core/widgets/controls.h"

#include <QHBoxLayout>
#include <QLabel>

namespace mimica {

StartField::StartField(QWidget* parent)
    : QWidget(parent), mValue(new ValueField), mAmount(new AmountField(mValue, [this] { return mPlain; })) {
    mValue->setAccessibleName(tr("Starts as"));
    mValue->setToolTip(tr("What it starts as"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(controls::label("="));
    row->addWidget(mAmount, 1);
    connect(mValue, &ValueField::edited, this, [this](const Value& value) {
        mPlain = value;
        mStart = {mStart.attribute, toText(value)};
        Q_EMIT edited();
    });
    connect(mAmount, &AmountField::edited, this, [this](const std::string& formula) {
        mStart = {mStart.attribute, formula.empty() ? toText(mPlain) : formula, !formula.empty()};
        Q_EMIT edited();
    });
    connect(mAmount, &AmountField::refused, this, &StartField::refused);
}

void StartField::present(const Project& project, Id type, const Variable& attribute) {
    const Start* start = project.findStart(type, attribute.id);
    mType = type;
    mStart = start != nullptr ? *start : Start{attribute.id, toText(attribute.initial)};
    mPlain = mStart.isFormula ? attribute.initial
                              : parseValue(mStart.value, typeOf(attribute.initial)).value_or(attribute.initial);
    mValue->setValue(mPlain);
    const Branch empty;
    mAmount->present(mStart.isFormula ? mStart.value : "",
                     FormulaWords({project, type, empty, Frame::World}, asClause(mStart)));
}

void StartField::applyTo(Project& project) const {
    CharacterClass& type = project.classAt(mType);
    std::erase_if(type.starts, [this](const Start& one) { return one.attribute == mStart.attribute; });
    if (Variable* own = findById(type.attributes, mStart.attribute); own != nullptr && !mStart.isFormula) {
        own->initial = mPlain;
        return;
    }
    // A class that starts as its parent does should go on doing so when the parent changes.
    const Start* inherited = project.findStart(mType, mStart.attribute);
    if (mStart != (inherited != nullptr
                       ? *inherited
                       : Start{mStart.attribute, toText(project.findAttribute(mType, mStart.attribute)->initial)})) {
        type.starts.push_back(mStart);
    }
}

} // namespace mimica
