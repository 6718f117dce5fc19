#include "editor/app/window/classroom.h"

#include "editor/app/window/file_commands.h"
#include "editor/behaviour/print/print_commands.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/theme.h"
#include "editor/core/workspace/workspace.h"
#include "editor/school/challenge/challenge_dialog.h"
#include "editor/school/challenge/challenge_panel.h"
#include "editor/school/challenge/class_view.h"
#include "editor/school/challenge/confetti.h"
#include "editor/school/challenge/hand_in_dialog.h"
#include "stage/platform/host.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>

#include <algorithm>

namespace mimica {

Classroom::Classroom(QMainWindow& window, Workspace& workspace, FileCommands& files, QActionGroup& lockable)
    : QObject(&window), mWindow(window), mWorkspace(workspace), mFiles(files), mLockable(lockable) {
    extendFileMenu();
    addTeacherMenu();
    addPanel();
    connect(&workspace, &Workspace::changed, this, &Classroom::followProject);
    followProject();
}

void Classroom::extendFileMenu() {
    mHandIn = new QAction(theme::icon("hand-in"), tr("Hand In…"), this);
    mHandIn->setIconText(tr("Hand in"));
    mHandIn->setToolTip(tr("Give your teacher a copy, with your name on it"));
    connect(mHandIn, &QAction::triggered, this, [this] { (new HandInDialog(mWorkspace, &mWindow))->open(); });
    mLockable.addAction(mHandIn);
    auto* print = new QAction(theme::icon("print"), tr("Print Rule Cards…"), this);
    print->setShortcut(QKeySequence::Print);
    print->setVisible(!platform::isInBrowser());
    connect(print, &QAction::triggered, this,
            [this] { PrintCommands::print(&mWindow, mWorkspace.document().project(), mFiles.name()); });
    auto* pdf = new QAction(tr("Export Rule Cards as PDF…"), this);
    connect(pdf, &QAction::triggered, this,
            [this] { PrintCommands::exportPdf(&mWindow, mWorkspace.document().project(), mFiles.name()); });

    // Above the last line, which sets Quit apart.
    QMenu* menu = mWindow.menuBar()->actions().constFirst()->menu();
    const QList<QAction*> entries = menu->actions();
    const auto line = std::find_if(entries.rbegin(), entries.rend(), std::mem_fn(&QAction::isSeparator));
    QAction* place = line == entries.rend() ? nullptr : *line;
    menu->insertSeparator(place);
    menu->insertActions(place, {mHandIn, print, pdf});
}

void Classroom::addTeacherMenu() {
    QMenu* menu = mWindow.menuBar()->addMenu(tr("&Teacher"));
    mEdit = menu->addAction(theme::icon("flag"), QString(), this, &Classroom::editChallenge);
    mUnlock = menu->addAction(tr("Unlock for Editing"), this, &Classroom::setUnlocked);
    mUnlock->setCheckable(true);
    mRemove = menu->addAction(theme::icon("delete"), tr("Remove the Challenge"), this, &Classroom::removeChallenge);
    menu->addSeparator();
    QAction* view = menu->addAction(theme::icon("class-view"), tr("Class View…"), this, &Classroom::showClassView);
    for (QAction* action : {mEdit, mUnlock, mRemove, view}) {
        mLockable.addAction(action);
    }
    Preferences::followMode(this, [this, menu](bool advanced) {
        menu->menuAction()->setVisible(advanced);
        setUnlocked(advanced && mWorkspace.document().isUnlocked());
    });
}

void Classroom::addPanel() {
    auto* panel = new ChallengePanel(mWorkspace, mHandIn);
    connect(panel, &ChallengePanel::solved, this, [this] { new Confetti(mWindow.centralWidget()); });
    mDock = new QDockWidget(tr("Challenge"));
    mDock->setObjectName("challenge");
    mDock->setWidget(panel);
    mDock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    // The panel has a heading of its own, and the stage needs the room.
    mDock->setTitleBarWidget(new QWidget);
    mWindow.setCorner(Qt::TopLeftCorner, Qt::LeftDockWidgetArea);
    mWindow.setCorner(Qt::TopRightCorner, Qt::RightDockWidgetArea);
    mWindow.addDockWidget(Qt::TopDockWidgetArea, mDock);
}

void Classroom::followProject() {
    const bool isChallenge = mWorkspace.project().challenge.has_value();
    mDock->setVisible(isChallenge);
    mUnlock->setChecked(mWorkspace.document().isUnlocked());
    mEdit->setText(isChallenge ? tr("Edit the Challenge…") : tr("Make This a Challenge…"));
    for (QAction* action : {mHandIn, mUnlock, mRemove}) {
        action->setVisible(isChallenge);
    }
}

void Classroom::setUnlocked(bool unlocked) {
    mWorkspace.document().setUnlocked(unlocked);
    mUnlock->setChecked(unlocked);
}

void Classroom::editChallenge() {
    auto* dialog = new ChallengeDialog(mWorkspace, &mWindow);
    if (!mWorkspace.project().challenge) {
        connect(dialog, &QDialog::accepted, this, [this] {
            setUnlocked(true);
            mWorkspace.tell(tr("You can still change everything. The locks hold when this file is next opened."));
        });
    }
    dialog->open();
}

void Classroom::removeChallenge() {
    const Result<void> result = mWorkspace.document().tryEditAsTeacher(
        tr("Remove Challenge"), [](Project& project) { project.challenge.reset(); });
    if (!result) {
        mWorkspace.tell(describe(result.error()));
    } else {
        mWorkspace.tell(tr("The instructions, locks and goals are gone. Undo brings them back."));
    }
}

void Classroom::showClassView() {
    if (mClassView == nullptr) {
        mClassView = new ClassView(&mWindow);
        connect(mClassView, &ClassView::copyWanted, this, &Classroom::openCopy);
    }
    // A pupil's file must never become what the others are checked against.
    const Document& document = mWorkspace.document();
    if (const std::optional<Challenge>& challenge = document.project()->challenge;
        challenge && challenge->pupil.empty() && !mWorkspace.origin().isHandIn) {
        mClassView->setOriginal(document.project(), document.path());
    }
    mClassView->check();
    mClassView->open();
}

void Classroom::openCopy(const QString& path) {
    mFiles.onceSafe([this, path] {
        if (const Result<void> result = mWorkspace.document().openCopy(path)) {
            mWorkspace.origin().isHandIn = true;
            // Looking at it is no change, so going on to the next pupil asks nothing.
            mWorkspace.document().history().setClean();
        } else {
            dialogs::showProblem(&mWindow, tr("That file could not be opened."),
                                 describe(result.error(), QFileInfo(path).fileName()));
        }
    });
}

} // namespace mimica
