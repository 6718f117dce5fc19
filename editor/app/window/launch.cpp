#include "editor/app/window/launch.h"

#include "editor/app/window/file_commands.h"
#include "editor/app/window/game_window.h"
#include "editor/app/window/studio.h"
#include "stage/platform/log_off.h"

#include <QApplication>

namespace mimica {

int launchStudio(int& argc, char** argv, const QString& path) {
    const QApplication application(argc, argv);
    applyPreferences();
    Studio studio(path, platform::safetyCopyRoot());
    platform::beforeLoggingOff(studio, [&studio] { return studio.window().files().keepSafetyCopy(); });
    return QApplication::exec();
}

int launchPlayer(int& argc, char** argv, ProgramPtr program, const QString& title, const QString& note) {
    const QApplication application(argc, argv);
    applyPreferences();
    Playback playback(std::move(program));
    GameWindow window(playback, title);
    window.begin(note);
    window.show();
    return QApplication::exec();
}

} // namespace mimica
