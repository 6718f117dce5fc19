#pragma once

#include "editor/core/workspace/workspace.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace mimica {

/// The commands on classes that the Cast and the Hierarchy Editor share. Each edit is one undo step.
class ClassCommands {
    Q_DECLARE_TR_FUNCTIONS(mimica::ClassCommands)

public:
    /// Dialogs open over `host`.
    ClassCommands(Workspace& workspace, QWidget* host) : mWorkspace(&workspace), mHost(host) {}

    void askForNew(Id parent) const;
    void askForName(Id type) const;
    void askForPicture(Id type) const;
    void paint(Id type) const;
    void makeFlipBook(Id type) const;
    void copy(Id type) const;
    void openDial(Id type) const;
    void askForPhysics(Id type) const;
    void animate(Id type) const;
    /// `type` must be a camera.
    void aim(Id type) const;
    void rename(Id type, const QString& name) const;
    void setParent(Id type, Id parent) const;
    void remove(Id type) const;

    void changeBody(Id type, const std::function<void(Body&)>& change) const;
    void popUpMenu(Id type, QPoint position) const;

private:
    void addBodyChoices(QMenu& menu, Id type) const;
    Workspace* mWorkspace;
    QWidget* mHost;
};

} // namespace mimica
