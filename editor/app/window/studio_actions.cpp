#include "editor/app/window/studio_actions.h"

#include "editor/app/window/file_commands.h"
#include "editor/app/window/preference_menus.h"
#include "editor/app/window/speed_slider.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/run_actions.h"
#include "editor/core/widgets/theme.h"
#include "stage/platform/host.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>

namespace mimica {

StudioActions::StudioActions(QMainWindow& window, Workspace& workspace, FileCommands& files)
    : lockable(new QActionGroup(&window)), histories(new QUndoGroup(&window)),
      run(new RunActions(workspace.run(), &window)), home(new QAction(theme::icon("home"), tr("Home"), &window)),
      newCharacter(new QAction(theme::icon("add"), tr("New Character…"), &window)),
      teach(new QAction(theme::icon("teach"), tr("Teach"), &window)),
      why(new QAction(theme::icon("why"), tr("Why?"), &window)),
      correct(new QAction(theme::icon("correct"), tr("No, like this"), &window)),
      familyTree(new QAction(theme::icon("tree"), tr("Family tree"), &window)),
      dashboard(new QAction(theme::icon("strip-chart"), tr("Dashboard"), &window)),
      thirdPerson(new QAction(theme::icon("third-person"), tr("Third person"), &window)),
      firstPerson(new QAction(theme::icon("first-person"), tr("First person"), &window)),
      fullScreen(new QAction(theme::icon("full-screen"), tr("Play Full Screen"), &window)),
      sound(new QAction(theme::icon("sound"), tr("Sound"), &window)), speed(new SpeedSlider(workspace)),
      runMenu(new QMenu(tr("&Run"), &window)), film(new QMenu(tr("Fil&m"), &window)) {
    lockable->setExclusive(false);
    histories->addStack(&workspace.document().history());
    workspace.document().history().setActive();
    sound->setCheckable(true);
    sound->setChecked(true);
    teach->setShortcut(Qt::CTRL | Qt::Key_T);
    teach->setToolTip(tr("Show the selected character what to do"));
    teach->setIconVisibleInMenu(false);
    home->setToolTip(tr("Go to the first lesson, the samples and your recent files"));
    newCharacter->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    why->setShortcut(Qt::Key_F4);
    why->setToolTip(tr("Ask a character what each of its rules has just done"));
    why->setCheckable(true);
    correct->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    correct->setToolTip(tr("Did somebody do the wrong thing? Show what it should have done"));
    familyTree->setCheckable(true);
    dashboard->setCheckable(true);
    dashboard->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    dashboard->setToolTip(tr("Sliders, charts and experiments"));
    thirdPerson->setToolTip(tr("Open another window on the whole stage"));
    firstPerson->setToolTip(tr("Open a window that sees the world as the selected character does"));
    fullScreen->setIconText(tr("Play full screen"));
    fullScreen->setShortcut(Qt::Key_F11);
    fullScreen->setToolTip(tr("Play on the whole screen. Escape comes back."));

    const QList<QAction*> saving = addFileMenu(window, files);
    const QList<QAction*> history = addEditMenu(window);
    window.menuBar()->addMenu(runMenu);
    runMenu->addAction(teach);
    runMenu->addActions(run->all());
    runMenu->addActions({fullScreen, why, correct});
    window.menuBar()->addMenu(film);
    QMenu* viewMenu = window.menuBar()->addMenu(tr("&View"));
    viewMenu->addActions({familyTree, dashboard, thirdPerson, firstPerson});
    viewMenu->addSeparator();
    PreferenceMenus::addTo(*viewMenu, *lockable);
    for (QAction* action :
         runMenu->actions() + QList{home, newCharacter, familyTree, dashboard, thirdPerson, firstPerson}) {
        lockable->addAction(action);
    }
    runMenu->addAction(sound);
    // The tool bar is full on a small screen, and the menu bar is not.
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins({});
    for (QAction* action : {sound, fullScreen}) {
        QToolButton* button = controls::tool("full-screen", {}, "bare", {});
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    window.menuBar()->setCornerWidget(corner);
    addToolBar(window, QList{home} + saving + history);
}

void StudioActions::setLocked(bool locked) const {
    lockable->setEnabled(!locked);
    speed->setEnabled(!locked);
}

QList<QAction*> StudioActions::addFileMenu(QMainWindow& window, FileCommands& files) const {
    QMenu* menu = window.menuBar()->addMenu(tr("&File"));
    menu->addAction(home);
    lockable->addAction(
        menu->addAction(theme::icon("new"), tr("New Project"), QKeySequence::New, &files, &FileCommands::startNew));
    lockable->addAction(
        menu->addAction(theme::icon("open"), tr("Open…"), QKeySequence::Open, &files, &FileCommands::askToOpen));
    QAction* save =
        menu->addAction(theme::icon("save"), tr("Save"), QKeySequence::Save, &files, [&files] { files.save(); });
    lockable->addAction(save);
    lockable->addAction(
        menu->addAction(tr("Save As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files, [&files] { files.saveAs(); }));
    QAction* share =
        lockable->addAction(menu->addAction(theme::icon("share"), tr("Share…"), &files, &FileCommands::share));
    share->setIconText(tr("Share"));
    share->setToolTip(tr("Make one web page that plays your game, to send to a friend"));
    menu->addSeparator();
    menu->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close)->setVisible(!platform::isInBrowser());
    return {save, share};
}

QList<QAction*> StudioActions::addEditMenu(QMainWindow& window) const {
    QAction* undo = histories->createUndoAction(&window, tr("Undo"));
    undo->setIcon(theme::icon("undo"));
    undo->setIconText(tr("Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = histories->createRedoAction(&window, tr("Redo"));
    redo->setIcon(theme::icon("redo"));
    redo->setIconText(tr("Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    // By default the tip would be the description, which may hold a user's name, read as rich text.
    undo->setToolTip(tr("Take back the last change"));
    redo->setToolTip(tr("Make the change again"));
    QMenu* menu = window.menuBar()->addMenu(tr("&Edit"));
    menu->setObjectName("edit");
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(newCharacter);
    return {undo, redo};
}

void StudioActions::addToolBar(QMainWindow& window, const QList<QAction*>& documentActions) const {
    QToolBar* bar = window.addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({26, 26});
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->addActions(documentActions);
    bar->addSeparator();
    QToolButton* teachButton = controls::tool("teach", {}, "violet", {});
    teachButton->setDefaultAction(teach);
    teachButton->setIconSize({30, 30});
    teachButton->setObjectName("teach");
    bar->addWidget(teachButton);
    bar->addSeparator();
    bar->addActions(run->all());
    bar->widgetForAction(run->all().constFirst())->setObjectName("play");
    bar->addWidget(speed);
    bar->addAction(why);
    bar->widgetForAction(why)->setObjectName("why");
    bar->addAction(correct);
    bar->widgetForAction(correct)->setObjectName("correct");
    bar->addSeparator();
    bar->addAction(dashboard);
    QAction* filmButton = lockable->addAction(bar->addAction(theme::icon("film"), tr("Film")));
    filmButton->setToolTip(tr("Stories, cameras, the timeline and export"));
    QObject::connect(filmButton, &QAction::triggered, bar,
                     [menu = film, button = bar->widgetForAction(filmButton)] { controls::popUpBelow(menu, button); });
    bar->addAction(firstPerson);
    for (QAction* action : documentActions + run->all() + QList{why}) {
        bar->widgetForAction(action)->setMinimumWidth(56);
    }
}

} // namespace mimica
