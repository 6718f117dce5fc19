#pragma once

#include "editor/school/welcome/lesson.h"

#include <QPointer>

class QDockWidget;
class QMainWindow;
class QStackedWidget;

namespace mimica {

class FileCommands;
class WelcomePage;

/// Puts the welcome page, and the lesson that it leads to, into a studio's window.
class HomeScreen : public QObject {
    Q_OBJECT

public:
    HomeScreen(QMainWindow& window, QStackedWidget& centre, Workspace& workspace, FileCommands& files);

    /// The page takes the whole window, until another is shown or the project changes.
    void showWelcome();
    void setActivity(Lesson::Activity activity);

Q_SIGNALS:
    void stageWanted();

private:
    void leaveWelcome();
    void startLesson();
    void endLesson();

    QMainWindow& mWindow;
    QStackedWidget& mCentre;
    Workspace& mWorkspace;
    FileCommands& mFiles;
    WelcomePage* mPage = nullptr;
    /// The panes and bars that made room for it.
    QList<QPointer<QWidget>> mHidden;
    QPointer<QDockWidget> mLessonDock;
    Lesson* mLesson = nullptr;
};

} // namespace mimica
