#pragma once

#include "stage/run/run.h"

#include <QElapsedTimer>

namespace mimica {

/// Has a state to draw for every frame between the steps of a run that is playing. It only reads the run.
class Smoother : public QObject {
    Q_OBJECT

public:
    /// It may be a member of its parent.
    Smoother(const Run& run, QObject* parent);

    void setEnabled(bool enabled) { mIsEnabled = enabled; }
    /// The run's own where it is paused, too fast or too crowded.
    [[nodiscard]] State state() const;

Q_SIGNALS:
    /// The run has changed, or a frame is due.
    void changed();

private:
    void follow();
    [[nodiscard]] double share() const;

    const Run& mRun;
    bool mIsEnabled = true;
    /// The last state seen while smoothing, and the one before it.
    std::optional<Moment> mLatest;
    std::optional<State> mBefore;
    QElapsedTimer mSinceStep;
    QTimer mFrames;
};

} // namespace mimica
