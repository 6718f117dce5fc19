#pragma once

#include <QObject>

class QActionGroup;
class QMainWindow;
class QMenu;

namespace mimica {

class Workspace;

/// The entries that open Explore and the Petri net. The net is for advanced mode, and for projects that have one.
class AnalysisTools : public QObject {
    Q_OBJECT

public:
    /// Its actions go into `menu`, and join `lockable`.
    AnalysisTools(QMainWindow& window, QMenu& menu, Workspace& workspace, QActionGroup& lockable);

Q_SIGNALS:
    void stageWanted();
};

} // namespace mimica
