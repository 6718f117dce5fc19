#pragma once

#include "editor/app/window/hidden_panes.h"
#include "editor/core/workspace/workspace.h"
#include "stage/platform/full_screen.h"

class QMainWindow;
class QStackedWidget;

namespace mimica {

class StageWindow;

/// Plays the studio's run on the whole screen. The game takes the place of all else in the studio's own window, since a
/// browser has only that one to enlarge.
class FullScreenPlay : public QObject {
    Q_OBJECT

public:
    FullScreenPlay(QMainWindow& window, QStackedWidget& centre, Workspace& workspace);

    void enter();

Q_SIGNALS:
    /// Asks for the studio's stage, whose return ends the full screen.
    void stageWanted();

private:
    void leave();

    QMainWindow& mWindow;
    QStackedWidget& mCentre;
    Workspace& mWorkspace;
    StageWindow* mPage = nullptr;
    HiddenPanes mPanes;
    std::unique_ptr<platform::FullScreen> mScreen;
};

} // namespace mimica
