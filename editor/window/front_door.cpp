#include "editor/window/front_door.h"

#include "editor/welcome/welcome_page.h"
#include "editor/window/file_commands.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace mimica {

FrontDoor::FrontDoor(QMainWindow& window, QStackedWidget& centre, Workspace& workspace, FileCommands& files)
    : QObject(&window), mWindow(window), mCentre(centre), mWorkspace(workspace), mFiles(files) {
    connect(&centre, &QStackedWidget::currentChanged, this, [this] {
        if (mPage != nullptr && mCentre.currentWidget() != mPage) {
            leaveWelcome();
        }
    });
    connect(&workspace.document(), &Document::replaced, this, &FrontDoor::endLesson);
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        if (mPage != nullptr) {
            Q_EMIT stageWanted();
        }
    });
}

void FrontDoor::showWelcome() {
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
    connect(mPage, &WelcomePage::finished, this, &FrontDoor::stageWanted);
    for (QWidget* part : mWindow.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const bool isPane = qobject_cast<QDockWidget*>(part) != nullptr || qobject_cast<QToolBar*>(part) != nullptr;
        if ((isPane || part == mWindow.statusBar()) && part->isVisibleTo(&mWindow)) {
            mHidden << part;
            part->hide();
        }
    }
    mCentre.setCurrentIndex(mCentre.addWidget(mPage));
    mPage->setFocus();
}

void FrontDoor::leaveWelcome() {
    std::exchange(mPage, nullptr)->deleteLater();
    for (QWidget* part : std::exchange(mHidden, {})) {
        if (part != nullptr) {
            part->show();
        }
    }
}

void FrontDoor::setActivity(Lesson::Activity activity) {
    if (mLesson != nullptr) {
        mLesson->setActivity(activity);
    }
}

void FrontDoor::startLesson() {
    mWorkspace.document().startNew();
    mLesson = new Lesson(mWorkspace, mWindow);
    connect(mLesson, &Lesson::finished, this, &FrontDoor::endLesson);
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

void FrontDoor::endLesson() {
    if (std::exchange(mLesson, nullptr) != nullptr) {
        mLessonDock->hide();
        mLessonDock->deleteLater();
    }
}

} // namespace mimica
