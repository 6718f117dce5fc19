#pragma once

#include <functional>

class QObject;

namespace mimica::platform {

/// Calls `keepWork` when the desktop is about to log off, and when a signal asks the program to end, which it then
/// does. One program calls this once.
void beforeLoggingOff(QObject& context, const std::function<void()>& keepWork);

} // namespace mimica::platform
