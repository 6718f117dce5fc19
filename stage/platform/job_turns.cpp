#include "stage/platform/job_turns.h"

#include <QDeadlineTimer>

namespace mimica {

JobTurns::JobTurns() {
    mTimer.setSingleShot(true);
    QObject::connect(&mTimer, &QTimer::timeout, &mTimer, [this] { takeTurns(); });
}

void JobTurns::add(Task<> job) {
    mJobs.push_front(std::move(job));
    mTimer.start(0);
}

void JobTurns::takeTurns() {
    // This leaves time to draw within a sixtieth of a second.
    const QDeadlineTimer end(std::chrono::milliseconds(10), Qt::PreciseTimer);
    while (!mJobs.empty() && !end.hasExpired()) {
        Task<> job = std::move(mJobs.front());
        mJobs.pop_front();
        bool goesOn = job.advance();
        while (goesOn && !end.hasExpired()) {
            goesOn = job.advance();
        }
        goesOn ? mJobs.push_back(std::move(job)) : job.finish();
    }
    if (!mJobs.empty()) {
        mTimer.start(0);
    }
}

} // namespace mimica
