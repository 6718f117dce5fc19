#pragma once

#include "editor/film/timeline/timeline_state.h"
#include "stage/film/timeline_playback.h"
#include "stage/render/lenses.h"
#include "stage/views/frame_view.h"

namespace mimica {

/// Shows the stage as the timeline has it at the playhead. Dragging a character gives that character a keyframe.
class TimelinePreview : public FrameView {
    Q_OBJECT

public:
    explicit TimelinePreview(TimelineState& timelineState);

    /// Restricts the preview to `tracks` until the next edit. An empty list means all shown tracks.
    void showOnly(const std::vector<timeline::Part>& tracks);
    [[nodiscard]] const timeline::Span& span() const { return mPlayback->span(); }
    void watch(const CameraChoice& cameraChoice);
    /// Adds a character of a class to the timeline, starting at the playhead.
    void addCharacter(Id type, std::optional<Point> position);

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Drag {
        timeline::Part course;
        Point from;
        Point to;
    };

    void refresh();
    /// The character's course that is nearest to the playhead, among the shown tracks. Null if it has none.
    [[nodiscard]] const timeline::Course* courseOf(AgentId character) const;

    TimelineState& mTimelineState;
    std::unique_ptr<TimelinePlayback> mPlayback;
    CameraChoice mCameraChoice{Viewpoint::Third};
    std::optional<Drag> mDrag;
};

} // namespace mimica
