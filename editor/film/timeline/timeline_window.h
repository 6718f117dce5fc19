#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QToolBar;

namespace mimica {

class TimelineState;
class TimelinePlayer;
class TrackLanes;

/// The window for the project's timeline: a preview, the tracks and their operations, and a form for the picked part.
class TimelineWindow : public QWidget {
    Q_OBJECT

public:
    TimelineWindow(Workspace& workspace, QWidget* parent);

    [[nodiscard]] TimelineState& timelineState() const { return *mTimelineState; }

Q_SIGNALS:
    void exportWanted();

private:
    [[nodiscard]] QToolBar* makeToolBar();

    TimelineState* mTimelineState;
    TimelinePlayer* mPlayer;
    TrackLanes* mLanes;
};

} // namespace mimica
