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
    /// In the viewport. Empty where the part's row is not listed.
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
    /// A row's children are made when it is first unfolded.
    void fill(Row& row);
    void showPick();
    void takePick();
    [[nodiscard]] QRectF barOf(const Row& row) const;
    [[nodiscard]] std::optional<Drag> dragAt(QPointF position) const;

    TimelineState& mTimelineState;
    Ruler* mRuler;
    /// The rows point into it.
    Shared<timeline::Timeline> mListed;
    std::map<timeline::Part, Row*> mRows;
    std::set<timeline::Part> mUnfolded;
    std::optional<Drag> mDrag;
    bool mFollows = false;
};

} // namespace mimica
