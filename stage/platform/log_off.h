#pragma once

#include <functional>

class QObject;

namespace mimica::platform {

/// Calls `keepWork` when the desktop is about to log off, and on SIGTERM, SIGHUP or SIGINT, after which the program
/// exits. Call this only once in a process.
void beforeLoggingOff(QObject& context, const std::function<void()>& keepWork);

} // namespace mimica::platform
