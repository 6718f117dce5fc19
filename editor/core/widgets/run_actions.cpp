#include "editor/core/widgets/run_actions.h"

#include "editor/core/widgets/theme.h"

#include <QAction>

namespace mimica {

RunActions::RunActions(Run& run, QObject* parent)
    : QObject(parent), mRun(run), mPlay(new QAction(this)), mBack(new QAction(theme::icon("back"), tr("Back"), this)),
      mStep(new QAction(theme::icon("step"), tr("Step"), this)),
      mReset(new QAction(theme::icon("reset"), tr("Reset"), this)) {
    mPlay->setShortcut(Qt::Key_F5);
    mBack->setShortcut(Qt::SHIFT | Qt::Key_F6);
    mBack->setToolTip(tr("Go back one step"));
    mStep->setShortcut(Qt::Key_F6);
    mStep->setToolTip(tr("Take just one step"));
    mReset->setShortcut(Qt::Key_F7);
    mReset->setToolTip(tr("Put everything back where it starts"));
    connect(mPlay, &QAction::triggered, this, [this] {
        if (mRun.isPlaying()) {
            mRun.pause();
        } else {
            Q_EMIT stageWanted();
            mRun.play();
        }
    });
    connect(mStep, &QAction::triggered, this, [this] {
        Q_EMIT stageWanted();
        mRun.stepOnce();
    });
    connect(mBack, &QAction::triggered, this, [this] {
        Q_EMIT stageWanted();
        mRun.seek(std::max<std::uint64_t>(mRun.targetStep(), 1) - 1);
    });
    connect(mReset, &QAction::triggered, &run, &Run::reset);
    connect(&run, &Run::changed, this, &RunActions::refresh);
    refresh();
}

void RunActions::refresh() {
    mBack->setEnabled(mRun.targetStep() > mRun.history().first());
    const bool playing = mRun.isPlaying();
    if (std::exchange(mShownPlaying, playing) != playing) {
        mPlay->setText(playing ? tr("Pause") : tr("Play"));
        mPlay->setIcon(theme::icon(playing ? "pause" : "play"));
    }
}

} // namespace mimica
