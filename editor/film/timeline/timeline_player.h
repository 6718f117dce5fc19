#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QToolButton;

namespace mimica {

class TimeField;
class TimelinePreview;
class CameraList;

/// The preview, with the buttons that play it and choose how it is seen.
class TimelinePlayer : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePlayer(TimelineState& timelineState);

    [[nodiscard]] TimelinePreview& preview() const { return *mPreview; }
    [[nodiscard]] bool isPlaying() const { return mFrames.isActive(); }
    /// Plays `tracks` from their start. If `tracks` is empty, it plays all shown tracks from the playhead.
    void play(const std::vector<timeline::Part>& tracks = {});
    void pause();

protected:
    void hideEvent(QHideEvent* /*event*/) override { pause(); }

private:
    void advance();
    void showChoices();
    void showPlaying();

    TimelineState& mTimelineState;
    TimelinePreview* mPreview;
    QToolButton* mPlay;
    TimeField* mTime;
    QComboBox* mScene;
    CameraList* mCameraChoice;
    QTimer mFrames;
    QElapsedTimer mSinceFrame;
};

} // namespace mimica
