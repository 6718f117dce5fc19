#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QToolBar;

namespace mimica {

class Desk;
class TimelinePlayer;
class TrackLanes;

/// The project's timeline: a preview, the tracks and their operations, and the part that is picked.
class TimelineWindow : public QWidget {
    Q_OBJECT

public:
    TimelineWindow(Workspace& workspace, QWidget* parent);

    [[nodiscard]] Desk& desk() const { return *mDesk; }

Q_SIGNALS:
    void exportWanted();

private:
    [[nodiscard]] QToolBar* makeToolBar();

    Desk* mDesk;
    TimelinePlayer* mPlayer;
    TrackLanes* mLanes;
};

} // namespace mimica
