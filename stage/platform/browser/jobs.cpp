#include "stage/platform/jobs.h"

#include "stage/platform/job_turns.h"

namespace mimica::platform {

void runInBackground(Task<> job) {
    static JobTurns turns;
    turns.add(std::move(job));
}

} // namespace mimica::platform
