#pragma once

#include "editor/core/workspace/workspace.h"

#include <QCoreApplication>

class QAction;
class QActionGroup;
class QMainWindow;
class QMenu;
class QUndoGroup;
class QWidget;

namespace mimica {

class FileCommands;
class RunActions;

/// The studio's menus and tool bar. The window connects the actions that are about its panes.
struct StudioActions {
    Q_DECLARE_TR_FUNCTIONS(mimica::StudioActions)

public:
    StudioActions(QMainWindow& window, Workspace& workspace, FileCommands& files);

    /// Disables or enables everything that would change the project or the run during a demonstration.
    void setLocked(bool locked) const;

    /// Holds every action that setLocked() switches off.
    QActionGroup* lockable;
    /// The document's history, and during Teach the demonstration's.
    QUndoGroup* histories;
    RunActions* run;
    QAction* home;
    QAction* newCharacter;
    QAction* teach;
    QAction* why;
    QAction* correct;
    QAction* familyTree;
    QAction* dashboard;
    QAction* thirdPerson;
    QAction* firstPerson;
    QAction* fullScreen;
    QAction* sound;
    QWidget* speed;
    QMenu* runMenu;
    /// The Film menu, which FilmTools fills.
    QMenu* film;

private:
    /// Returns the Save action, for the tool bar.
    QList<QAction*> addFileMenu(QMainWindow& window, FileCommands& files) const;
    [[nodiscard]] QList<QAction*> addEditMenu(QMainWindow& window) const;
    void addToolBar(QMainWindow& window, const QList<QAction*>& documentActions) const;
};

} // namespace mimica
