#pragma once

#include "editor/core/workspace/workspace.h"

#include <QGraphicsView>

namespace mimica {

class ClassNode;

/// The classes as a tree of pictures, rooted at VisibleClass. Dropping one on another makes it a kind of that.
class TreeDiagram : public QGraphicsView {
    Q_OBJECT

public:
    explicit TreeDiagram(Workspace& workspace, QWidget* parent = nullptr);

    /// Where a class is in the viewport.
    [[nodiscard]] QPoint positionOf(Id type) const;

Q_SIGNALS:
    /// The selected class has been double-clicked.
    void opened();

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    /// Places a class and its descendants from the column `firstFree` on, and moves that past them.
    double layOut(Id type, int depth, int& firstFree);
    void highlight();
    /// The class under a point, but not the one that is being dragged.
    [[nodiscard]] Id classAt(QPoint position) const;

    Workspace& mWorkspace;
    std::map<Id, ClassNode*> mNodes;
    Id mDragged = Id::None;
    Id mNewParent = Id::None;
    QPointF mGrip;
};

} // namespace mimica
