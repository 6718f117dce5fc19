#include "editor/film/export/footage_field.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/translate/storyboard.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"
#include "editor/hierarchy/acting/cue_field.h"
#include "interpreter/start.h"

#include <QBoxLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSpinBox>

namespace mimica {
namespace {

int clampedToInt(std::uint64_t steps) {
    return static_cast<int>(std::min<std::uint64_t>(steps, std::numeric_limits<int>::max()));
}

} // namespace

FootageField::FootageField(Workspace& workspace)
    : mWorkspace(workspace), mPlayed(new QRadioButton(tr("What was just played, from step"))),
      mFrom(new WholeNumberBox), mTo(new WholeNumberBox),
      mFresh(new QRadioButton(tr("A new run, without keys, of at most"))),
      mSteps(stepsBox(tr("Steps of the new run"), 1,
                      clampedToInt(lengthOf(workspace.project(), workspace.sceneIndex()).value_or(50)))) {
    workspace.run().pause();
    const History& history = workspace.run().history();
    const bool hasPlayed = history.last() > history.first();
    mFrom->setAccessibleName(tr("First step"));
    mTo->setAccessibleName(tr("Last step"));
    mFrom->setRange(clampedToInt(history.first()), clampedToInt(history.last()) - (hasPlayed ? 1 : 0));
    mTo->setRange(mFrom->value() + (hasPlayed ? 1 : 0), clampedToInt(history.last()));
    mTo->setValue(mTo->maximum());
    auto* played = new QHBoxLayout;
    for (QWidget* part : std::array<QWidget*, 4>{mPlayed, mFrom, controls::label(tr("to")), mTo}) {
        part->setEnabled(hasPlayed);
        played->addWidget(part);
    }
    played->addStretch();
    auto* fresh = new QHBoxLayout;
    fresh->addWidget(mFresh);
    fresh->addWidget(mSteps);
    fresh->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(played);
    column->addLayout(fresh);
    (hasPlayed ? mPlayed : mFresh)->setChecked(true);
    connect(mFrom, &QSpinBox::valueChanged, this, [this](int from) { mTo->setMinimum(from + 1); });
    for (QSpinBox* box : {mFrom, mTo, mSteps}) {
        connect(box, &QSpinBox::valueChanged, this, [this, box] {
            (box == mSteps ? mFresh : mPlayed)->setChecked(true);
            Q_EMIT changed();
        });
    }
    connect(mPlayed, &QRadioButton::toggled, this, &FootageField::changed);
    connect(mFresh, &QRadioButton::toggled, this, &FootageField::changed);
}

QRadioButton* FootageField::addChoice(const QString& text) {
    auto* choice = new QRadioButton(text);
    layout()->addWidget(choice);
    return choice;
}

Footage FootageField::footage() const {
    const Run& run = mWorkspace.run();
    if (mPlayed->isChecked()) {
        const auto from = static_cast<std::uint64_t>(mFrom->value());
        const auto to = static_cast<std::uint64_t>(mTo->value());
        return {to - from, [history = run.history(), from, to](const Footage::Use& use) {
                    return history.forEachMoment([&use, from, to](const Moment& moment) -> Task<bool> {
                        if (moment.state.step < from) {
                            co_return true;
                        }
                        const bool goesOn = co_await use(moment);
                        co_return moment.state.step < to&& goesOn;
                    });
                }};
    }
    const auto steps = static_cast<std::uint64_t>(mSteps->value());
    return {steps,
            [program = mWorkspace.document().program(), seed = run.seed(), scene = run.firstScene(),
             settings = run.settings(), steps](const Footage::Use& use) -> Task<> {
                const SeededChance chance(seed);
                Moment moment{program, orFail(start(*program, chance, scene, settings))};
                bool goesOn = co_await use(moment);
                while (goesOn && moment.state.step < steps && moment.state.outcome == Outcome::Running) {
                    orFail(step(*program, moment.state, {}, chance));
                    co_await Pause();
                    goesOn = co_await use(moment);
                }
            }};
}

} // namespace mimica
