#include "editor/core/fields/wheel_guard.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/theme.h"
#include "tests/support/catch_runner.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>

int main(int argc, char** argv) {
    // The build lists the tests, and has no display.
    if (std::any_of(argv, argv + argc, [](std::string_view word) { return word.starts_with("--list"); })) {
        return runTests(argc, argv);
    }
    QStandardPaths::setTestModeEnabled(true);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    mimica::Preferences::setAdvanced(true);
    mimica::theme::apply();
    mimica::guardFieldsFromWheel();
    return runTests(argc, argv);
}
