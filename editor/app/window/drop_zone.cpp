#include "editor/app/window/drop_zone.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/backdrop_field.h"
#include "editor/assets/pictures/mime_files.h"
#include "editor/assets/pictures/thumbnail.h"
#include "editor/assets/sounds/sound_files.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/cast/class_clipboard.h"
#include "editor/hierarchy/cast/new_class_dialog.h"
#include "editor/scene/scene_editor.h"
#include "editor/scene/stage_commands.h"
#include "stage/media/sound_loader.h"

#include <QAction>
#include <QActionGroup>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

#include <utility>

namespace mimica {

DropZone::DropZone(QMainWindow& window, Workspace& workspace, SceneEditor& stage, QActionGroup& lockable)
    : QObject(&window), mWindow(window), mWorkspace(workspace), mStage(stage), mPaste(&stage.commands().paste()) {
    connect(mPaste, &QAction::triggered, this, [this] { take(MimeFiles::clipboard()); });
    QMenu* menu = window.findChild<QMenu*>("edit");
    lockable.addAction(
        menu->addAction(theme::icon("copy"), tr("Copy Character"), &stage.commands(), &StageCommands::copyClass));
    menu->addSeparator();
    for (QAction* action : stage.commands().all()) {
        menu->addAction(lockable.addAction(action));
    }

    // Drops that the stage and the cards ignore reach the window. A floating pane is outside the window, so each pane
    // needs the filter too.
    QWidgetList targets{&window};
    for (QDockWidget* pane : window.findChildren<QDockWidget*>()) {
        targets << pane;
    }
    for (QWidget* target : targets) {
        target->setAcceptDrops(true);
        target->installEventFilter(this);
    }
}

bool DropZone::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    if (!mPaste->isEnabled() || !MimeFiles::holdsFiles(*drop->mimeData())) {
        return false;
    }
    // Always copy, since a move would make the file manager delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        take(*drop->mimeData());
    }
    return true;
}

void DropZone::takeCharacters(const QMimeData& data) {
    const std::optional<Project> excerpt = ClassClipboard::read(mWorkspace, data);
    if (excerpt && excerpt->scenes.front().placements->empty()) {
        ClassClipboard::paste(mWorkspace, *excerpt);
    } else if (excerpt) {
        Q_EMIT stageWanted();
        mStage.beginPaste(std::make_shared<const Project>(*excerpt), *excerpt->scenes.front().placements);
    }
}

void DropZone::take(const QMimeData& data) {
    if (ClassClipboard::holdsClass(data)) {
        takeCharacters(data);
        return;
    }
    if (!MimeFiles::holdsFiles(data)) {
        mWorkspace.tell(tr("There is nothing to paste. Copy a character, a picture or a sound first."));
        return;
    }
    if (const QString path = data.urls().value(0).toLocalFile();
        QStringList{"mimica", "html", "xsb", "sok", "cells", "rle"}.contains(QFileInfo(path).suffix(),
                                                                             Qt::CaseInsensitive)) {
        Q_EMIT fileWanted(path);
        return;
    }
    auto files = MimeFiles::filesIn(data);
    if (!files) {
        mWorkspace.tell(files.error());
        return;
    }
    std::vector<OutsideFile> sounds;
    std::vector<OutsideFile> others;
    for (OutsideFile& file : *files) {
        (isSoundFile(file.bytes) ? sounds : others).push_back(std::move(file));
    }
    if (!sounds.empty()) {
        addSounds(sounds);
    }
    if (!others.empty()) {
        offer(others);
    }
}

void DropZone::addSounds(const std::vector<OutsideFile>& files) {
    QStringList names;
    const bool added = mWorkspace.document().edit(tr("Add Sound"), [&](Project& project) {
        for (const OutsideFile& file : files) {
            const Id id = edits::addSound(project, orFail(soundOf(file.name, file.bytes)));
            names << QString::fromStdString(project.findSound(id)->name);
        }
    });
    if (added) {
        mWorkspace.tell(tr("Your rules can now play: %1.").arg(names.join(", ")));
    }
}

void DropZone::offer(const std::vector<OutsideFile>& files) {
    const Result<ImportedPictures> imported = importPictures(files, PictureUse::Character);
    if (!imported) {
        const bool isUnknown = imported.error().problem == Problem::UnknownPictureFormat;
        mWorkspace.tell(isUnknown
                            ? tr("%1 A sound must be a WAV, MP3, OGG or FLAC file.").arg(describe(imported.error()))
                            : describe(imported.error()));
        return;
    }
    QMessageBox* box = dialogs::message(&mWindow, tr("What is this picture for?"),
                                        tr("It can be a new character, or the background of this scene."));
    constexpr QSize preview(128, 128);
    box->setIconPixmap(thumbnailOf(imported->pictures.front(), preview).pixmap(preview));
    QPushButton* character = box->addButton(tr("New character"), QMessageBox::AcceptRole);
    character->setIcon(theme::icon("add"));
    QPushButton* backdrop = box->addButton(tr("Background"), QMessageBox::AcceptRole);
    backdrop->setIcon(theme::icon("picture"));
    box->addButton(tr("Cancel"), QMessageBox::RejectRole);
    box->setDefaultButton(character);
    connect(character, &QPushButton::clicked, this, [this, pictures = *imported] { makeCharacter(pictures); });
    connect(backdrop, &QPushButton::clicked, this, [this, file = files.front()] { makeBackdrop(file); });
    box->open();
}

void DropZone::makeCharacter(const ImportedPictures& imported) {
    auto* dialog = new NewClassDialog(mWorkspace, rootClassId, &mWindow);
    dialog->startWith(imported);
    dialog->open();
}

void DropZone::makeBackdrop(const OutsideFile& file) {
    mWorkspace.document().edit(tr("Change Background"), [&](Project& project) {
        Scene& scene = project.scenes.at(mWorkspace.sceneIndex());
        // Read again, since a backdrop keeps more pixels than a character.
        setBackdrop(project, scene, orFail(importPictures({file}, PictureUse::Backdrop)).pictures.front());
        scene.tiled = false;
    });
}

} // namespace mimica
