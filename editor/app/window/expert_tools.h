#pragma once

#include "interpreter/compile/program.h"

#include <QObject>
#include <QPointer>

class QAction;
class QMainWindow;

namespace mimica {

class FileCommands;
class NotationWindow;
class Workspace;

/// The menu that advanced mode adds: ASM notation, strict mode, and ASM-OBJ files in and out.
class ExpertTools : public QObject {
    Q_OBJECT

public:
    ExpertTools(QMainWindow& window, Workspace& workspace, FileCommands& files);

private:
    void showNotation();
    void play(const ProgramPtr& program, const QString& name);

    QMainWindow& mWindow;
    Workspace& mWorkspace;
    QAction* mStrict = nullptr;
    QPointer<NotationWindow> mNotation;
};

} // namespace mimica
