#pragma once

#include "editor/core/workspace/workspace.h"

#include <QGraphicsView>

namespace mimica {

class ClassNode;

/// Shows the classes as a tree of pictures, rooted at VisibleClass. Dropping one class on another makes it a subclass.
class TreeDiagram : public QGraphicsView {
    Q_OBJECT

public:
    explicit TreeDiagram(Workspace& workspace, QWidget* parent = nullptr);

    /// Returns the position of a class in the viewport.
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
    /// Places a class and its descendants from the column `firstFree` on, and advances `firstFree` past them. Returns
    /// the class's column.
    double layOut(Id type, int depth, int& firstFree);
    void highlight();
    /// Returns the class under a point, ignoring the one that is being dragged, or Id::None.
    [[nodiscard]] Id classAt(QPoint position) const;

    Workspace& mWorkspace;
    std::map<Id, ClassNode*> mNodes;
    Id mDragged = Id::None;
    Id mNewParent = Id::None;
    QPointF mGrip;
};

} // namespace mimica
