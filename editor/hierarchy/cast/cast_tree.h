#pragma once

#include "editor/core/workspace/workspace.h"

#include <QTreeWidget>

namespace mimica {

/// Lists the classes, each under its parent. A click selects a class. Dragging one leaves the selection alone, so that
/// the cards it may be dropped on stay in sight.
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

private:
    void rebuild();
    void showSelection();

    Workspace& mWorkspace;
    std::map<Id, QTreeWidgetItem*> mItems;
    Id mPressed = Id::None;
    QPoint mPressPosition;
    bool mLocked = false;
};

} // namespace mimica
