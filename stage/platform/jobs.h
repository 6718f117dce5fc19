#pragma once

#include "interpreter/support/task.h"

/// What differs between one kind of computer and another. Each header in this folder that has no source beside it has
/// one in desktop/ and one in browser/.
namespace mimica::platform {

/// Runs `job` in the background and returns at once. It must not throw.
void runInBackground(Task<> job);

} // namespace mimica::platform
