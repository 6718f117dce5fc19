#include "editor/window/launch.h"

#include "editor/widgets/theme.h"
#include "editor/window/file_commands.h"
#include "editor/window/stage_window.h"
#include "editor/window/studio_window.h"
#include "stage/loudspeaker.h"

#include <QApplication>
#include <QScreen>
#include <QStandardPaths>

namespace mimica {

int launchStudio(int& argc, char** argv, const QString& path) {
    const QApplication application(argc, argv);
    theme::apply();
    StudioWindow window;
    // The window's frame needs room too.
    const bool fillsScreen = window.screen()->availableSize().height() < window.height() + 40;
    fillsScreen ? window.showMaximized() : window.show();
    if (!path.isEmpty()) {
        window.files().open(path);
    }
    window.files().protectWork(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                               "/mimica/autosave");
    return QApplication::exec();
}

int launchPlayer(int& argc, char** argv, ProgramPtr program, const QString& title, const QString& note) {
    const QApplication application(argc, argv);
    theme::apply();
    Run run(std::move(program));
    StageWindow window(run);
    window.setWindowTitle(title);
    Loudspeaker speaker;
    speaker.listenTo(run);
    window.show();
    window.begin(note);
    return QApplication::exec();
}

} // namespace mimica
