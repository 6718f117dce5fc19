#include "stage/platform/jobs.h"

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

void runInBackground(std::function<void()> job) {
    jobThreads().start(std::move(job));
}

void waitForJobs() {
    jobThreads().waitForDone();
}

} // namespace mimica::platform
