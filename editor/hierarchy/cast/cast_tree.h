#pragma once

#include "editor/core/workspace/workspace.h"

#include <QTreeWidget>

namespace mimica {

/// Lists the classes, each under its parent. A click selects a class. Dragging one leaves the selection alone, so that
/// the cards it may be dropped on stay in sight. Dropping one on another makes it a kind of that one, and dropping it
/// below the list makes it a kind of nothing else.
class CastTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit CastTree(Workspace& workspace, QWidget* parent = nullptr);

    /// While locked, classes can only be dragged.
    void setLocked(bool locked);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();
    void showSelection();
    /// The parent that the dragged class would get at the place of the event, or Id::None if it would get no new one.
    [[nodiscard]] Id newParentIn(const QDropEvent& event) const;
    void markNewParent(Id parent);

    Workspace& mWorkspace;
    std::map<Id, QTreeWidgetItem*> mItems;
    Id mPressed = Id::None;
    Id mNewParent = Id::None;
    QPoint mPressPosition;
    bool mLocked = false;
};

} // namespace mimica
