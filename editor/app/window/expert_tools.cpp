#include "editor/app/window/expert_tools.h"

#include "editor/app/window/file_commands.h"
#include "editor/app/window/stage_window.h"
#include "editor/behaviour/cards/notation_window.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/theme.h"

#include <QMainWindow>
#include <QMenuBar>

namespace mimica {

ExpertTools::ExpertTools(QMainWindow& window, Workspace& workspace, FileCommands& files)
    : QObject(&window), mWindow(window), mWorkspace(workspace) {
    QMenu* menu = window.menuBar()->addMenu(tr("&Advanced"));
    menu->addAction(theme::icon("formula"), tr("Rules in ASM Notation"), this, &ExpertTools::showNotation);
    mStrict = menu->addAction(tr("Strict Mode: Stop at a Clash"));
    mStrict->setCheckable(true);
    mStrict->setChecked(workspace.run().isStrict());
    connect(mStrict, &QAction::toggled, &workspace.run(), &Run::setStrict);
    menu->addSeparator();
    menu->addAction(theme::icon("play"), tr("Run an ASM-OBJ File…"), &files, &FileCommands::askToRun);
    menu->addAction(theme::icon("code"), tr("Export ASM-OBJ…"), &files, &FileCommands::exportAsmObj);
    connect(&files, &FileCommands::programOpened, this, &ExpertTools::play);
    Preferences::followMode(this, [this, menu](bool advanced) {
        menu->menuAction()->setVisible(advanced);
        if (!advanced) {
            mStrict->setChecked(false);
            delete mNotation;
        }
    });
}

void ExpertTools::showNotation() {
    if (mNotation == nullptr) {
        mNotation = new NotationWindow(mWorkspace, &mWindow);
    }
    mNotation->show();
    mNotation->raise();
}

void ExpertTools::play(const ProgramPtr& program, const QString& name) {
    auto* playback = new Playback(program);
    playback->run().setStrict(mStrict->isChecked());
    connect(mStrict, &QAction::toggled, &playback->run(), &Run::setStrict);
    auto* window = new StageWindow(*playback, &mWindow);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(name);
    window->begin({});
    // As the window's last child, it outlives the widgets that use it.
    playback->setParent(window);
    window->show();
}

} // namespace mimica
