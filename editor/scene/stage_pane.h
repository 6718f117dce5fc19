#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QToolBar;

namespace mimica {

class SceneEditor;

/// The stage, its tools, and the drawer of values under them.
class StagePane : public QWidget {
    Q_OBJECT

public:
    explicit StagePane(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] SceneEditor& editor() const { return *mEditor; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPointerTools(QToolBar& bar);
    /// Adds the shapes and the choice of paint, which show only while Paint or Erase is on.
    void addShapes(QToolBar& bar);
    void addZoom(QToolBar& bar);
    void fitBar();

    Workspace& mWorkspace;
    SceneEditor* mEditor;
    QToolBar* mBar;
};

} // namespace mimica
