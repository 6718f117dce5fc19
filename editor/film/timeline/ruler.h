#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QHeaderView>

namespace mimica {

/// The header of TrackLanes. Its second section is a scale of steps, along which the playhead is dragged.
class Ruler : public QHeaderView {
    Q_OBJECT

public:
    static constexpr int barColumn = 1;

    Ruler(TimelineState& timelineState, QWidget* parent);

    // These convert between a time in steps and an x in the viewport.
    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] double timeAt(double x) const;
    /// Rounds a time to a whole step, or to a tenth when zoomed in far enough.
    [[nodiscard]] timeline::Time snapped(double time) const;
    /// Zooms around the playhead, but never further out than the whole timeline.
    void zoomBy(double factor);

Q_SIGNALS:
    void rescaled();

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double stepWidth() const;
    void fit();

    TimelineState& mTimelineState;
    double mZoom = 1;
    /// The visible range starts at step mFirst, and is mLength steps long.
    double mFirst = 0;
    double mLength = 1;
    bool mScrubs = false;
};

} // namespace mimica
