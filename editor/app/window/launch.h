#pragma once

#include "interpreter/compile/program.h"

#include <QString>

// Each of these functions makes the QApplication, shows its window, and returns the exit status once that is closed.

namespace mimica {

/// An empty `path` shows the welcome page.
int launchStudio(int& argc, char** argv, const QString& path);

int launchPlayer(int& argc, char** argv, ProgramPtr program, const QString& title, const QString& note);

} // namespace mimica
