#pragma once

#include "editor/core/workspace/workspace.h"

#include <QMenu>

namespace mimica {

/// Chooses, adds, orders and deletes scenes. It is for one use, and deletes itself.
class SceneMenu : public QMenu {
    Q_OBJECT

public:
    SceneMenu(Workspace& workspace, QWidget* parent);

private:
    void fill();
    void add(bool asCopy);

    Workspace& mWorkspace;
};

} // namespace mimica
