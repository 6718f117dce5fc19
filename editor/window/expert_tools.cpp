#include "editor/window/expert_tools.h"

#include "editor/behaviour/notation_window.h"
#include "editor/document/preferences.h"
#include "editor/widgets/theme.h"
#include "editor/window/file_commands.h"
#include "editor/window/stage_window.h"
#include "stage/loudspeaker.h"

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
    auto* run = new Run(program);
    run->setStrict(mStrict->isChecked());
    connect(mStrict, &QAction::toggled, run, &Run::setStrict);
    auto* window = new StageWindow(*run, &mWindow);
    // As the last child, it outlives the others.
    run->setParent(window);
    (new Loudspeaker(run))->listenTo(*run);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(name);
    window->begin({});
    window->show();
}

} // namespace mimica
