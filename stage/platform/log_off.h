#pragma once

#include <functional>

class QObject;

namespace mimica::platform {

/// Calls `keepWork` when the desktop is about to log off, and on SIGTERM, SIGHUP or SIGINT, after which the program
/// exits. A browser calls it when its tab is hidden or about to close, and asks before closing if it returns true,
/// which means that there is unsaved work. Call this only once in a process.
void beforeLoggingOff(QObject& context, const std::function<bool()>& keepWork);

} // namespace mimica::platform
