#pragma once

#include "editor/document/workspace.h"

#include <QMenu>

namespace mimica {

/// Chooses, adds, orders and deletes scenes. It is filled each time that it opens.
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
