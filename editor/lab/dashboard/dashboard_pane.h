#pragma once

#include "editor/core/workspace/workspace.h"

#include <QPointer>
#include <QWidget>

namespace mimica {

class DashboardEditor;
class ExperimentWindow;

/// The studio's dashboard pane: the board, a tray of gadgets to add, and buttons that open the related dialogs.
class DashboardPane : public QWidget {
    Q_OBJECT

public:
    explicit DashboardPane(Workspace& workspace, QWidget* parent = nullptr);

    void showExperiment();
    void showDependencies();

private:
    [[nodiscard]] QWidget* makeTray();

    Workspace& mWorkspace;
    DashboardEditor* mDashboard;
    QPointer<ExperimentWindow> mExperiment;
    QPointer<QWidget> mDependencyWindow;
};

} // namespace mimica
