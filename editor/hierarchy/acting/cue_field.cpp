#include "editor/hierarchy/acting/cue_field.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/number_box.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace mimica {

QSpinBox* stepsBox(const QString& name, int least, int value) {
    auto* box = new WholeNumberBox;
    box->setAccessibleName(name);
    box->setRange(least, limits::durationSteps);
    box->setValue(value);
    box->setSuffix(CueField::tr(" steps"));
    return box;
}

CueField::CueField(const QString& name, const QString& openText, const Cue& cue)
    : mWhen(new QComboBox),
      mSteps(stepsBox(tr("%1: steps").arg(name), 0, cue.when == Cue::When::Steps ? cue.steps : 10)) {
    mWhen->setAccessibleName(name);
    mWhen->addItems({openText, tr("after"), tr("at a signal")});
    mWhen->setCurrentIndex(static_cast<int>(cue.when));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mWhen);
    row->addWidget(mSteps);
    row->addStretch();
    const auto showSteps = [this] { mSteps->setVisible(mWhen->currentIndex() == static_cast<int>(Cue::When::Steps)); };
    connect(mWhen, &QComboBox::currentIndexChanged, this, showSteps);
    showSteps();
}

Cue CueField::cue() const {
    const auto when = static_cast<Cue::When>(mWhen->currentIndex());
    return {when, when == Cue::When::Steps ? mSteps->value() : 0};
}

} // namespace mimica
