#include "editor/app/window/run_status.h"

#include "editor/core/fields/number_box.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/popup.h"
#include "editor/core/widgets/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace mimica {

RunStatus::RunStatus(Run& run, QWidget* parent)
    : QWidget(parent), mRun(run), mTimeline(new QSlider(Qt::Horizontal)), mStep(controls::label({}, "hint")),
      mSeed(controls::tool("dice", {}, "link", [this] { openSeedForm(); })) {
    mSeed->setToolTip(tr("The same seed gives the same luck"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    mTimeline->setAccessibleName(tr("Timeline"));
    mTimeline->setToolTip(tr("Drag to go back and forth through the run"));
    mTimeline->setFixedWidth(190);
    // A click must not take the focus, so that the arrow keys still go to the game.
    mTimeline->setFocusPolicy(Qt::TabFocus);
    mStep->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Step %1").arg(88888)));
    connect(mTimeline, &QSlider::sliderPressed, &run, &Run::pause);
    connect(mTimeline, &QSlider::valueChanged, this,
            [this](int place) { mRun.seek(mRun.history().first() + static_cast<std::uint64_t>(place)); });
    row->addWidget(mTimeline);
    row->addWidget(mStep);
    row->addWidget(mSeed);
    Preferences::followMode(mSeed, [this](bool advanced) { mSeed->setVisible(advanced); });
    connect(&run, &Run::changed, this, &RunStatus::refresh);
    refresh();
}

void RunStatus::openSeedForm() {
    auto* pinned = new QCheckBox(tr("The same luck in every run"));
    pinned->setChecked(mRun.isSeedPinned());
    auto* seed = new WholeNumberBox;
    seed->setRange(0, std::numeric_limits<int>::max());
    seed->setKeyboardTracking(false);
    seed->setValue(static_cast<int>(mRun.seed()));
    connect(pinned, &QCheckBox::clicked, this,
            [this](bool on) { mRun.pinSeed(on ? std::optional(mRun.seed()) : std::nullopt); });
    connect(seed, &QSpinBox::valueChanged, this, [this, pinned](int value) {
        pinned->setChecked(true);
        mRun.pinSeed(static_cast<std::uint32_t>(value));
    });
    auto* popup = new Popup(this);
    auto* form = new QFormLayout(popup);
    form->addRow(tr("Seed"), seed);
    form->addRow(pinned);
    popup->adjustSize();
    popup->showAt(mSeed->mapToGlobal(mSeed->rect().topRight()) - popup->rect().bottomRight());
}

void RunStatus::refresh() {
    const History& history = mRun.history();
    const QSignalBlocker quiet(mTimeline);
    mTimeline->setMaximum(static_cast<int>(history.last() - history.first()));
    mTimeline->setValue(static_cast<int>(mRun.targetStep() - history.first()));
    mTimeline->setEnabled(history.last() > history.first());
    mStep->setText(tr("Step %1").arg(mRun.state().step));
    if (const QString text = (mRun.isSeedPinned() ? tr("Seed %1, pinned") : tr("Seed %1")).arg(mRun.seed());
        text != mSeed->text()) {
        mSeed->setText(text);
        mSeed->setIcon(theme::icon(mRun.isSeedPinned() ? "pin" : "dice"));
    }
}

} // namespace mimica
