#pragma once

#include "stage/run/run.h"

#include <QElapsedTimer>

namespace mimica {

/// Provides an interpolated state to draw for each frame between the steps of a playing run. It never changes the run.
class StateInterpolator : public QObject {
    Q_OBJECT

public:
    /// The object may be a data member of `parent`.
    StateInterpolator(const Run& run, QObject* parent);

    void setEnabled(bool enabled) { mIsEnabled = enabled; }
    /// Returns the state to draw. That is the run's own state if smoothing is off, or the run is paused, too fast or
    /// too crowded.
    [[nodiscard]] State state() const;

Q_SIGNALS:
    /// The run has changed, or a frame is due.
    void changed();

private:
    void follow();
    /// Returns how much of the time between two steps has passed, from 0 to 1.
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
