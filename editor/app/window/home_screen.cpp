#include "editor/app/window/home_screen.h"

#include "editor/app/window/file_commands.h"
#include "editor/school/welcome/welcome_page.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace mimica {

HomeScreen::HomeScreen(QMainWindow& window, QStackedWidget& centre, Workspace& workspace, FileCommands& files)
    : QObject(&window), mWindow(window), mCentre(centre), mWorkspace(workspace), mFiles(files) {
    connect(&centre, &QStackedWidget::currentChanged, this, [this] {
        if (mPage != nullptr && mCentre.currentWidget() != mPage) {
            leaveWelcome();
        }
    });
    connect(&workspace, &Workspace::opened, this, &HomeScreen::endLesson);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (mPage != nullptr) {
            Q_EMIT stageWanted();
        }
    });
}

void HomeScreen::showWelcome() {
    if (mPage != nullptr) {
        return;
    }
    mWorkspace.run().pause();
    mPage = new WelcomePage(mWorkspace.project().classes.size() > 1 || mWorkspace.document().isModified());
    if (mWorkspace.project().challenge) {
        mPage->showChallenges();
    }
    connect(mPage, &WelcomePage::lessonWanted, this, [this] { mFiles.onceSafe([this] { startLesson(); }); });
    connect(mPage, &WelcomePage::newWanted, &mFiles, &FileCommands::startNew);
    connect(mPage, &WelcomePage::openWanted, &mFiles, &FileCommands::askToOpen);
    connect(mPage, &WelcomePage::sampleWanted, &mFiles, &FileCommands::openSample);
    connect(mPage, &WelcomePage::fileWanted, this,
            [this](const QString& path) { mFiles.onceSafe([this, path] { mFiles.open(path); }); });
    connect(mPage, &WelcomePage::finished, this, &HomeScreen::stageWanted);
    mPanes.hideIn(mWindow);
    mCentre.setCurrentIndex(mCentre.addWidget(mPage));
    mPage->setFocus();
}

void HomeScreen::leaveWelcome() {
    std::exchange(mPage, nullptr)->deleteLater();
    mPanes.restore();
}

void HomeScreen::setActivity(Lesson::Activity activity) {
    if (mLesson != nullptr) {
        mLesson->setActivity(activity);
    }
}

void HomeScreen::startLesson() {
    mWorkspace.document().startNew();
    mLesson = new Lesson(mWorkspace, mWindow);
    connect(mLesson, &Lesson::finished, this, &HomeScreen::endLesson);
    connect(mLesson, &Lesson::moreWanted, this, [this] {
        endLesson();
        Q_EMIT stageWanted();
        showWelcome();
        mPage->showChallenges();
    });
    mLessonDock = new QDockWidget(tr("Lesson"));
    mLessonDock->setWidget(mLesson);
    mLessonDock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    mLessonDock->setTitleBarWidget(new QWidget);
    mWindow.addDockWidget(Qt::TopDockWidgetArea, mLessonDock);
}

void HomeScreen::endLesson() {
    if (std::exchange(mLesson, nullptr) != nullptr) {
        mLessonDock->hide();
        mLessonDock->deleteLater();
    }
}

} // namespace mimica
