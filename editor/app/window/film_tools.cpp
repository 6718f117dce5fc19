#include "editor/app/window/film_tools.h"

#include "editor/app/window/file_commands.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/side_window.h"
#include "editor/core/widgets/theme.h"
#include "editor/film/export/export_dialog.h"
#include "editor/film/storyboard/storyboard_dialog.h"
#include "editor/film/timeline/timeline_window.h"
#include "editor/hierarchy/acting/animate_dialog.h"
#include "editor/hierarchy/acting/camera_dialog.h"
#include "stage/render/lenses.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace mimica {

FilmTools::FilmTools(QMainWindow& window, QMenu& menu, Workspace& workspace, FileCommands& files,
                     QActionGroup& lockable)
    : QObject(&window), mWindow(window), mWorkspace(workspace), mFiles(files) {
    menu.addAction(theme::icon("scene"), tr("Storyboard…"), this,
                   [this] { (new StoryboardDialog(mWorkspace, &mWindow))->open(); });
    menu.addAction(theme::icon("glide"), tr("Animate This Character…"), this, &FilmTools::animate);
    menu.addSeparator();
    QMenu* presets = menu.addMenu(theme::icon("camera"), tr("New Camera"));
    for (int index = 0; index < CameraPresets::kindCount; ++index) {
        const auto kind = static_cast<CameraPresets::Kind>(index);
        presets->addAction(CameraPresets::title(kind), this, [this, kind] { addCamera(kind); });
    }
    listCameras(*menu.addMenu(theme::icon("settings"), tr("Aim a Camera")),
                [this](const CharacterClass& type) { (new CameraDialog(mWorkspace, type.id, &mWindow))->open(); });
    listCameras(*menu.addMenu(theme::icon("first-person"), tr("Watch Through")),
                [this](const CharacterClass& type) { Q_EMIT viewWanted({.camera = type.name}); });
    menu.addSeparator();
    opensSideWindow(*menu.addAction(theme::icon("timeline"), tr("Timeline"), Qt::CTRL | Qt::SHIFT | Qt::Key_L), [this] {
        auto* timeline = new TimelineWindow(mWorkspace, &mWindow);
        connect(timeline, &TimelineWindow::exportWanted, this,
                [this, timeline] { exportFilm(timeline).chooseTimeline(); });
        return timeline;
    });
    menu.addAction(theme::icon("export"), tr("Export a Film…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                   [this] { exportFilm(&mWindow); });
    for (QAction* action : menu.actions()) {
        lockable.addAction(action);
    }
}

void FilmTools::listCameras(QMenu& menu, const std::function<void(const CharacterClass&)>& chosen) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu, chosen] {
        menu.clear();
        for (const CharacterClass& type : mWorkspace.project().classes) {
            if (mWorkspace.project().lensOf(type.id) != nullptr) {
                menu.addAction(theme::icon("camera"), controls::literal(QString::fromStdString(type.name)), this,
                               [this, chosen, id = type.id] { chosen(mWorkspace.project().classAt(id)); });
            }
        }
        if (menu.isEmpty()) {
            menu.addAction(tr("First make one, with New Camera"))->setEnabled(false);
        }
    });
}

void FilmTools::animate() {
    if (const Id type = mWorkspace.selectedCharacterClass(); type == rootClassId) {
        mWorkspace.tell(tr("First click a character on the stage or in the Cast."));
    } else {
        (new AnimateDialog(mWorkspace, type, &mWindow))->open();
    }
}

void FilmTools::addCamera(CameraPresets::Kind kind) {
    const Project& project = mWorkspace.project();
    Id followed = mWorkspace.selectedCharacterClass();
    if (const Lens* lens = project.lensOf(followed)) {
        followed = lens->follows;
    }
    if (CameraPresets::follows(kind) && (followed == rootClassId || followed == Id::None)) {
        mWorkspace.tell(tr("Whom is the camera to follow? First click a character on the stage or in the Cast."));
        return;
    }
    Id made = Id::None;
    if (mWorkspace.document().edit(tr("New Camera"), [&](Project& edited) {
            made = CameraPresets::add(edited, mWorkspace.sceneIndex(), kind, followed);
        })) {
        mWorkspace.selectClass(made);
        mWorkspace.tell(tr("The camera is on the stage. Press Play to see through it."));
    }
}

ExportDialog& FilmTools::exportFilm(QWidget* parent) {
    auto* dialog = new ExportDialog(mWorkspace, mFiles.name(), parent);
    dialog->open();
    return *dialog;
}

} // namespace mimica
