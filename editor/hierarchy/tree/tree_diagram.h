#pragma once

#include "editor/core/workspace/workspace.h"

#include <QGraphicsView>

namespace mimica {

class ClassNode;

/// Shows the classes as a tree of pictures, which always fits the view. Dropping one class on another makes it a
/// subclass.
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
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    /// How many rules a class has, its own values, and the methods that it declares or overrides.
    [[nodiscard]] QStringList detailsOf(const CharacterClass& type) const;
    /// Places a class at a corner, and its kinds in a row below it. Returns the rectangle that they take.
    QRectF placeFamily(Id type, QPointF corner);
    /// Places the families under the root in rows of at most `width`. Returns the rectangle that all take.
    QRectF placeAll(double width);
    /// Chooses the width of the rows that lets the tree be shown largest.
    void fit();
    void highlight();
    /// Returns the class under a point, ignoring the one that is being dragged, or Id::None.
    [[nodiscard]] Id classAt(QPoint position) const;

    Workspace& mWorkspace;
    std::map<Id, ClassNode*> mNodes;
    std::multimap<Id, Id> mKinds;
    Id mDragged = Id::None;
    Id mNewParent = Id::None;
    QPointF mGrip;
};

} // namespace mimica
