#include "stage/platform/jobs.h"

#include "stage/platform/desktop/job_threads.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <limits>

namespace mimica::platform {
namespace {

/// Every job gets a thread at once, so that a long search cannot hold up the steps of a game.
class JobThreads : public QThreadPool {
public:
    JobThreads() {
        setMaxThreadCount(std::numeric_limits<short>::max());
        // A job may draw, so it must end while the application still has its fonts.
        qAddPostRoutine(waitForJobs);
    }
};

QThreadPool& jobThreads() {
    static JobThreads threads;
    return threads;
}

} // namespace

void waitForJobs() {
    jobThreads().waitForDone();
}

void runInBackground(Task<> job) {
    jobThreads().start([task = std::make_shared<Task<>>(std::move(job))] { task->finish(); });
}

} // namespace mimica::platform
