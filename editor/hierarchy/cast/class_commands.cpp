#include "editor/hierarchy/cast/class_commands.h"

#include "asmobj/visual/edit/class_pictures.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/dial_dialog.h"
#include "editor/assets/pictures/painter_dialog.h"
#include "editor/assets/pictures/picture_files.h"
#include "editor/assets/pictures/picture_grid.h"
#include "editor/core/widgets/consequences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/acting/animate_dialog.h"
#include "editor/hierarchy/acting/camera_dialog.h"
#include "editor/hierarchy/acting/physics_form.h"
#include "editor/hierarchy/cast/class_clipboard.h"
#include "editor/hierarchy/cast/new_class_dialog.h"

#include <QInputDialog>
#include <QMenu>

namespace mimica {

void ClassCommands::askForNew(Id parent) const {
    (new NewClassDialog(*mWorkspace, parent, mHost))->open();
}

void ClassCommands::askForName(Id type) const {
    auto* dialog = new QInputDialog(mHost);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(QString::fromStdString(mWorkspace->project().classAt(type).name));
    QObject::connect(dialog, &QInputDialog::textValueSelected, mHost,
                     [commands = *this, type](const QString& name) { commands.rename(type, name); });
    dialog->open();
}

void ClassCommands::askForPicture(Id type) const {
    choosePicture(mHost, PictureTarget::single(mWorkspace->document(), mWorkspace->project()), tr("No picture"),
                  [workspace = mWorkspace, type](const std::optional<Picture>& picture) {
                      workspace->document().edit(tr("Change Picture"),
                                                 [&](Project& project) { setClassPicture(project, type, picture); });
                  });
}

void ClassCommands::paint(Id type) const {
    PainterDialog::openFor(*mWorkspace, type, mHost);
}

void ClassCommands::makeFlipBook(Id type) const {
    PainterDialog::openFor(*mWorkspace, type, mHost).startFlipBook();
}

void ClassCommands::copy(Id type) const {
    ClassClipboard::copy(*mWorkspace, type);
}

void ClassCommands::openDial(Id type) const {
    (new DialDialog(*mWorkspace, type, mHost))->show();
}

void ClassCommands::askForPhysics(Id type) const {
    (new PhysicsForm(*mWorkspace, type, mHost))->showAt(QCursor::pos());
}

void ClassCommands::animate(Id type) const {
    (new AnimateDialog(*mWorkspace, type, mHost))->open();
}

void ClassCommands::aim(Id type) const {
    (new CameraDialog(*mWorkspace, type, mHost))->open();
}

void ClassCommands::rename(Id type, const QString& name) const {
    mWorkspace->document().edit(tr("Rename"),
                                [&](Project& project) { renameClass(project, type, name.simplified().toStdString()); });
}

void ClassCommands::setParent(Id type, Id parent) const {
    confirmNewParent(mHost, mWorkspace->document(), type, parent);
}

void ClassCommands::remove(Id type) const {
    const QString name = QString::fromStdString(mWorkspace->project().classAt(type).name);
    confirmDeletion(mHost, mWorkspace->document(), name,
                    [type](Project& project) { edits::deleteClass(project, type); });
}

void ClassCommands::changeBody(Id type, const std::function<void(Body&)>& change) const {
    mWorkspace->document().edit(tr("Change Body"), [&](Project& project) { edits::changeBody(project, type, change); });
}

void ClassCommands::addBodyChoices(QMenu& menu, Id type) const {
    const Project& project = mWorkspace->project();
    const Body body = project.bodyOf(type);
    QMenu& sizes = *menu.addMenu(theme::icon("scale"), tr("Size"));
    for (const auto& [name, cells] :
         {std::pair(tr("Tiny"), 1.0 / 3), std::pair(tr("Small"), 2.0 / 3), std::pair(tr("One cell"), 1.0),
          std::pair(tr("Large"), 2.0), std::pair(tr("Huge"), 3.0)}) {
        // The longer side gets that length, and the shape stays.
        const Point scaled = body.size * (cells * project.grid / std::max(body.size.x, body.size.y));
        const Point size{std::max(1.0, std::round(scaled.x)), std::max(1.0, std::round(scaled.y))};
        QAction* choice = sizes.addAction(name, mHost, [commands = *this, type, size] {
            commands.changeBody(type, [size](Body& changed) { changed.size = size; });
        });
        choice->setCheckable(true);
        choice->setChecked(size == body.size);
    }
    QAction* solid = menu.addAction(tr("Solid"), mHost, [commands = *this, type](bool on) {
        commands.changeBody(type, [on](Body& changed) { changed.solid = on; });
    });
    solid->setCheckable(true);
    solid->setChecked(body.solid);
    solid->setEnabled(!project.bodyOf(project.classAt(type).parent).solid);
    solid->setToolTip(tr("Two solid characters cannot be in the same place"));
    QAction* followed = menu.addAction(tr("The View Follows It"), mHost, [commands = *this, type](bool on) {
        commands.changeBody(type, [on](Body& changed) { changed.followed = on; });
    });
    followed->setCheckable(true);
    followed->setChecked(body.followed);
    menu.setToolTipsVisible(true);
}

void ClassCommands::popUpMenu(Id type, QPoint position) const {
    QMenu* menu = controls::menu(mHost);
    const auto add = [&](const char* icon, const QString& text, void (ClassCommands::*command)(Id) const) {
        menu->addAction(theme::icon(icon), text, mHost,
                        [commands = *this, command, type] { (commands.*command)(type); });
    };
    add("add", tr("New Kind of This…"), &ClassCommands::askForNew);
    if (type != rootClassId) {
        add("rename", tr("Rename…"), &ClassCommands::askForName);
        add("picture", tr("Change Picture…"), &ClassCommands::askForPicture);
        add("paint", tr("Paint…"), &ClassCommands::paint);
        add("flip-book", tr("Flip-book…"), &ClassCommands::makeFlipBook);
        addBodyChoices(*menu, type);
        add("speed", tr("Speed, Gravity, Dragging…"), &ClassCommands::askForPhysics);
        add("dial", tr("Pictures by Direction…"), &ClassCommands::openDial);
        add("glide", tr("Animate…"), &ClassCommands::animate);
        if (mWorkspace->project().lensOf(type) != nullptr) {
            add("camera", tr("Aim…"), &ClassCommands::aim);
        }
        menu->addSeparator();
        add("copy", tr("Copy"), &ClassCommands::copy);
        add("delete", tr("Delete"), &ClassCommands::remove);
    }
    menu->popup(position);
}

} // namespace mimica
