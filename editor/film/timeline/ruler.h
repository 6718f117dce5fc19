#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QHeaderView>

namespace mimica {

/// The head of the lanes. Its second section is a scale of steps, on which the playhead is dragged.
class Ruler : public QHeaderView {
    Q_OBJECT

public:
    static constexpr int barColumn = 1;

    Ruler(TimelineState& timelineState, QWidget* parent);

    // Between steps and the x of the viewport.
    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] double timeAt(double x) const;
    /// To a whole step; where steps are wide, to a tenth.
    [[nodiscard]] timeline::Time snapped(double time) const;
    /// Around the playhead. It never shows more than all.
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
    /// What is in view.
    double mFirst = 0;
    double mLength = 1;
    bool mScrubs = false;
};

} // namespace mimica
