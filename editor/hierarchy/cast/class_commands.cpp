#include "editor/hierarchy/cast/class_commands.h"

#include "asmobj/visual/edit/class_pictures.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/dial_dialog.h"
#include "editor/assets/pictures/painter_dialog.h"
#include "editor/assets/pictures/picture_files.h"
#include "editor/assets/pictures/picture_grid.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/consequences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/acting/animate_dialog.h"
#include "editor/hierarchy/acting/camera_dialog.h"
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

void ClassCommands::copy(Id type) const {
    ClassClipboard::copy(*mWorkspace, type);
}

void ClassCommands::openDial(Id type) const {
    (new DialDialog(*mWorkspace, type, mHost))->show();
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

void ClassCommands::popUpMenu(Id type, QPoint position) const {
    QMenu* menu = controls::menu(mHost);
    const auto add = [&](const char* icon, const QString& text, void (ClassCommands::*command)(Id) const) {
        menu->addAction(theme::icon(icon), text, mHost,
                        [commands = *this, command, type] { (commands.*command)(type); });
    };
    if (Preferences::isAdvanced()) {
        add("add", tr("New Kind of This…"), &ClassCommands::askForNew);
    }
    if (type != rootClassId) {
        add("rename", tr("Rename…"), &ClassCommands::askForName);
        add("picture", tr("Change Picture…"), &ClassCommands::askForPicture);
        add("paint", tr("Paint…"), &ClassCommands::paint);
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
