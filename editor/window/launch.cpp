#include "editor/window/launch.h"

#include "editor/window/file_commands.h"
#include "editor/window/log_off.h"
#include "editor/window/stage_window.h"
#include "editor/window/studio.h"
#include "stage/loudspeaker.h"

#include <QApplication>
#include <QStandardPaths>

namespace mimica {

int launchStudio(int& argc, char** argv, const QString& path) {
    const QApplication application(argc, argv);
    applyPreferences();
    Studio studio(path, QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mimica/autosave");
    beforeLoggingOff(studio, [&studio] { studio.window().files().keepSafetyCopy(); });
    return QApplication::exec();
}

int launchPlayer(int& argc, char** argv, ProgramPtr program, const QString& title, const QString& note) {
    const QApplication application(argc, argv);
    applyPreferences();
    Run run(std::move(program));
    StageWindow window(run);
    window.setWindowTitle(title);
    Loudspeaker speaker;
    speaker.listenTo(run);
    window.begin(note);
    window.show();
    return QApplication::exec();
}

} // namespace mimica
