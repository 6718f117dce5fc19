#include "editor/app/window/studio.h"

#include "editor/app/window/file_commands.h"
#include "editor/core/fields/wheel_guard.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/language.h"
#include "editor/core/widgets/theme.h"
#include "stage/platform/host.h"
#include "stage/views/touch_input.h"

#include <QEventLoopLocker>
#include <QGuiApplication>

namespace mimica {

void applyPreferences() {
    // Read before the first theme replaces the system's palette.
    static const bool systemIsDark = QGuiApplication::palette().window().color().lightness() < 128;
    const Preferences::Colours colours = Preferences::colours();
    theme::apply(colours == Preferences::Colours::System ? systemIsDark : colours == Preferences::Colours::Dark);
    language::use(Preferences::language());
    guardFieldsFromWheel();
}

Studio::Studio(const QString& path, const QString& autosaveFolder)
    : mWorkspace(autosaveFolder), mWindow(std::make_unique<StudioWindow>(mWorkspace)) {
    TouchInput::install();
    platform::showMainWindow(*mWindow);
    path.isEmpty() ? mWindow->showWelcome() : mWindow->files().open(path);
    mWindow->files().offerRecovery(mWorkspace.autosaver().leftovers());
    connect(&Preferences::instance(), &Preferences::looksChanged, this, &Studio::rebuild, Qt::QueuedConnection);
}

void Studio::rebuild() {
    const QByteArray geometry = mWindow->saveGeometry();
    const bool welcomes = mWindow->isWelcoming();
    // Without a window for a moment, the program would quit.
    const QEventLoopLocker stay;
    mWindow.reset();
    applyPreferences();
    mWindow = std::make_unique<StudioWindow>(mWorkspace);
    mWindow->restoreGeometry(geometry);
    platform::showMainWindow(*mWindow);
    if (welcomes) {
        mWindow->showWelcome();
    }
}

} // namespace mimica
