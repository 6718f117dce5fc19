#pragma once

#include "editor/core/workspace/workspace.h"

#include <QFrame>

class QPushButton;

namespace mimica {

class CastTree;

/// The Cast: the list of classes, with buttons that make a class and open the Hierarchy Editor.
class CastPane : public QFrame {
    Q_OBJECT

public:
    /// `familyTree` is a checkable action.
    CastPane(Workspace& workspace, QAction* familyTree, QWidget* parent = nullptr);

    /// While locked, classes can only be dragged.
    void setLocked(bool locked);

    [[nodiscard]] QSize sizeHint() const override { return {180, 400}; }

private:
    CastTree* mTree;
    QPushButton* mNew;
};

} // namespace mimica
