#pragma once

#include "editor/core/workspace/workspace.h"

#include <QPointer>
#include <QWidget>

namespace mimica {

class BoardEditor;
class ExperimentWindow;

/// The studio's dashboard pane: the board, a tray of gadgets to add, and buttons that open the related dialogs.
class DashboardPane : public QWidget {
    Q_OBJECT

public:
    explicit DashboardPane(Workspace& workspace, QWidget* parent = nullptr);

    void showExperiment();
    void showNetwork();

private:
    [[nodiscard]] QWidget* makeTray();

    Workspace& mWorkspace;
    BoardEditor* mBoard;
    QPointer<ExperimentWindow> mExperiment;
    QPointer<QWidget> mNetwork;
};

} // namespace mimica
