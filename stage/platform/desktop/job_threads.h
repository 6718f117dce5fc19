#pragma once

namespace mimica::platform {

/// Returns when no job is running any more. The application does this before it ends.
void waitForJobs();

} // namespace mimica::platform
