#pragma once

#include <QObject>

class QAction;
class QActionGroup;
class QDockWidget;
class QMainWindow;

namespace mimica {

class ClassView;
class FileCommands;
class Workspace;

/// Adds to a studio all that is for school: the challenge panel, Hand in, printing, and the Teacher menu.
class Classroom : public QObject {
    Q_OBJECT

public:
    /// The window's first menu must be File. `lockable` is switched off during a demonstration.
    Classroom(QMainWindow& window, Workspace& workspace, FileCommands& files, QActionGroup& lockable);

private:
    void extendFileMenu();
    void addTeacherMenu();
    void addPanel();
    void followProject();
    void setUnlocked(bool unlocked);
    void editChallenge();
    void removeChallenge();
    void showClassView();
    void openCopy(const QString& path);

    QMainWindow& mWindow;
    Workspace& mWorkspace;
    FileCommands& mFiles;
    QActionGroup& mLockable;
    QAction* mHandIn = nullptr;
    QAction* mEdit = nullptr;
    QAction* mUnlock = nullptr;
    QAction* mRemove = nullptr;
    QDockWidget* mDock = nullptr;
    /// Made when it is first wanted.
    ClassView* mClassView = nullptr;
};

} // namespace mimica
