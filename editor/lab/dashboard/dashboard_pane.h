#pragma once

#include "editor/core/workspace/workspace.h"

#include <QPointer>
#include <QWidget>

namespace mimica {

class BoardEditor;
class ExperimentWindow;

/// The dashboard in the studio: the board, the gadgets that can be put on it, and the ways to its dialogs.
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
