#pragma once

#include "editor/film/timeline/timeline_state.h"
#include "stage/film/performance.h"
#include "stage/render/lenses.h"
#include "stage/views/frame_view.h"

namespace mimica {

/// The timeline at the playhead. Dragging a character in it gives that character a keyframe.
class TimelinePreview : public FrameView {
    Q_OBJECT

public:
    explicit TimelinePreview(TimelineState& timelineState);

    /// Until the next edit. Without any, it shows those that are shown.
    void showOnly(const std::vector<timeline::Part>& tracks);
    [[nodiscard]] const timeline::Span& span() const { return mPerformance->span(); }
    void watch(const Vantage& vantage);
    /// A character of a class, from the playhead on.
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
    /// Of those that a character has in the tracks that are shown, the one nearest to the playhead.
    [[nodiscard]] const timeline::Course* courseOf(AgentId character) const;

    TimelineState& mTimelineState;
    std::unique_ptr<Performance> mPerformance;
    Vantage mVantage{Viewpoint::Third};
    std::optional<Drag> mDrag;
};

} // namespace mimica
