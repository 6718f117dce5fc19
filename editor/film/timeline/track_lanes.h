#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QTreeWidget>

#include <set>

namespace mimica {

class Ruler;

/// The tracks, their courses and their acts, each with a bar that can be dragged or stretched.
class TrackLanes : public QTreeWidget {
    Q_OBJECT

public:
    explicit TrackLanes(TimelineState& timelineState);

    [[nodiscard]] Ruler& ruler() const { return *mRuler; }
    /// A part's bar, in viewport coordinates. It is empty if the part has no row.
    [[nodiscard]] QRectF barOf(timeline::Part part) const;

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row;
    struct Drag {
        timeline::Part part;
        timeline::Span was;
        timeline::Span span;
        double grabbedAt;
        bool stretches;
    };

    void rebuild();
    void addRow(QTreeWidgetItem& parent, const timeline::Address& part);
    /// Creates a row's children when it is first expanded.
    void fill(Row& row);
    void showPick();
    void takePick();
    [[nodiscard]] QRectF barOf(const Row& row) const;
    [[nodiscard]] std::optional<Drag> dragAt(QPointF position) const;

    TimelineState& mTimelineState;
    Ruler* mRuler;
    /// The timeline that the rows point into, kept alive for them.
    Shared<timeline::Timeline> mListed;
    std::map<timeline::Part, Row*> mRows;
    std::set<timeline::Part> mUnfolded;
    std::optional<Drag> mDrag;
    bool mIsRefreshing = false;
};

} // namespace mimica
