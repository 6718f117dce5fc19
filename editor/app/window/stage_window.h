#pragma once

#include "editor/core/workspace/playback.h"
#include "stage/render/lenses.h"
#include "stage/run/run.h"

#include <QMainWindow>

namespace mimica {

class NoticeBar;
class StageView;
class CameraList;

/// A window with nothing but a run, through any camera: `mimica play`, and the studio's extra views.
class StageWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `playback` must outlive the window.
    explicit StageWindow(Playback& playback, QWidget* parent = nullptr);

    /// Changes the viewpoint. In first person, a `subject` of 0 leaves the choice of character to likelySubject().
    void watch(Viewpoint viewpoint, AgentId subject = 0) { watch(CameraChoice{viewpoint}, subject); }
    void watch(const CameraChoice& cameraChoice, AgentId subject = 0);
    /// Shows `note`, which says how to play, and the dashboard. A simulation then starts at once, and a game that has
    /// not begun at the first key.
    void begin(const QString& note);

protected:
    /// A click on a character, in first person, makes it the subject.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addDashboard();

    Playback& mPlayback;
    Run& mRun = mPlayback.run();
    StageView* mView;
    NoticeBar* mNotices;
    QAction* mFirstPerson;
    QAction* mThroughEyes;
    CameraList* mCameraChoice;
};

} // namespace mimica
