#include "editor/window/run_status.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/popup.h"
#include "editor/widgets/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace mimica {

RunStatus::RunStatus(Run& run, QWidget* parent)
    : QWidget(parent), mRun(run), mStep(controls::label({}, "hint")),
      mSeed(controls::tool("dice", {}, "link", [this] { openSeedForm(); })) {
    mSeed->setToolTip(tr("The same seed gives the same luck"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mStep);
    row->addWidget(mSeed);
    connect(&run, &Run::changed, this, &RunStatus::refresh);
    refresh();
}

void RunStatus::openSeedForm() {
    auto* pinned = new QCheckBox(tr("The same luck in every run"));
    pinned->setChecked(mRun.isSeedPinned());
    auto* seed = new QSpinBox;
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
    mStep->setText(tr("Step %1").arg(mRun.state().step));
    if (const QString text = (mRun.isSeedPinned() ? tr("Seed %1, pinned") : tr("Seed %1")).arg(mRun.seed());
        text != mSeed->text()) {
        mSeed->setText(text);
        mSeed->setIcon(theme::icon(mRun.isSeedPinned() ? "pin" : "dice"));
    }
}

} // namespace mimica
