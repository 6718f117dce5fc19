#pragma once

#include <QObject>

class QActionGroup;
class QMainWindow;
class QMenu;

namespace mimica {

class Workspace;

/// Adds the menu entries that open Explore and the Petri net. The net's entry is visible only in advanced mode, or if
/// the project has a net.
class AnalysisTools : public QObject {
    Q_OBJECT

public:
    /// The actions are added to both `menu` and `lockable`.
    AnalysisTools(QMainWindow& window, QMenu& menu, Workspace& workspace, QActionGroup& lockable);

Q_SIGNALS:
    void stageWanted();
};

} // namespace mimica
