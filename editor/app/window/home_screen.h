#pragma once

#include "editor/app/window/hidden_panes.h"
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

    /// Shows the welcome page over the whole window, until another page is shown or the project changes.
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
    /// The panes and bars that were hidden to make room for the welcome page.
    HiddenPanes mPanes;
    QPointer<QDockWidget> mLessonDock;
    Lesson* mLesson = nullptr;
};

} // namespace mimica
