#pragma once

#include "stage/run/run.h"

#include <QObject>

class QAction;

namespace mimica {

/// The actions Play or Pause, Back, Step and Reset, for any window that shows a run.
class RunActions : public QObject {
    Q_OBJECT

public:
    /// `run` must outlive the actions.
    RunActions(Run& run, QObject* parent);

    [[nodiscard]] QList<QAction*> all() const { return {mPlay, mBack, mStep, mReset}; }

Q_SIGNALS:
    /// The user is about to play or step, so the stage should be in sight and have the keyboard.
    void stageWanted();

private:
    void refresh();

    Run& mRun;
    QAction* mPlay;
    QAction* mBack;
    QAction* mStep;
    QAction* mReset;
    std::optional<bool> mShownPlaying;
};

} // namespace mimica
