#include "editor/window/launch.h"

#include "editor/widgets/theme.h"
#include "editor/window/file_commands.h"
#include "editor/window/stage_window.h"
#include "editor/window/studio_window.h"

#include <QApplication>

namespace mimica {

int launchStudio(int& argc, char** argv, const QString& path) {
    const QApplication application(argc, argv);
    theme::apply();
    StudioWindow window;
    window.show();
    if (!path.isEmpty()) {
        window.files().open(path);
    }
    return QApplication::exec();
}

int launchPlayer(int& argc, char** argv, ProgramPtr program, const QString& title) {
    const QApplication application(argc, argv);
    theme::apply();
    Run run(std::move(program));
    StageWindow window(run);
    window.setWindowTitle(title);
    window.show();
    run.play();
    return QApplication::exec();
}

} // namespace mimica
