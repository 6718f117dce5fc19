#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/headless_application.h"
#include "editor/app/window/launch.h"
#include "editor/core/files/files.h"

#include <QFileInfo>

namespace mimica::cli {
namespace {

/// Throws CommandError if there is no display. Qt would otherwise abort, with advice to reinstall the program.
void requireDisplay() {
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw CommandError("mimica: there is no display for a window; only the studio and play need one.");
    }
#endif
}

/// Loads a file under a temporary Qt application, which must be gone before the player creates its own.
LoadedFile loadWithoutWindow(const QString& path) {
    const HeadlessApplication headless;
    return orFileError(path, loadFile(path));
}

} // namespace

int openStudio(int& argc, char** argv, const QString& path) {
    requireDisplay();
    return launchStudio(argc, argv, path);
}

int playFile(int& argc, char** argv, const QString& path) {
    const LoadedFile file = loadWithoutWindow(path);
    requireDisplay();
    const bool titled = file.project && !file.project->title.empty();
    return launchPlayer(argc, argv, file.program,
                        titled ? QString::fromStdString(file.project->title) : QFileInfo(path).baseName(),
                        file.project ? QString::fromStdString(file.project->note) : QString());
}

} // namespace mimica::cli
