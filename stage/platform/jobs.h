#pragma once

#include <functional>

/// What differs between one kind of computer and another. Each header in this folder has one source in desktop/.
namespace mimica::platform {

/// Runs `job` in the background and returns at once. The application waits for all jobs before it ends.
void runInBackground(std::function<void()> job);

/// Returns when no job is running any more.
void waitForJobs();

} // namespace mimica::platform
