#include "editor/core/workspace/sweep_runner.h"

namespace mimica {

SweepRunner::SweepRunner(QObject* parent) : QObject(parent) {
    mTimer.setInterval(std::chrono::milliseconds(250));
    connect(&mTimer, &QTimer::timeout, this, &SweepRunner::collect);
}

void SweepRunner::start(Sweep sweep) {
    // A sweep that was stopped may still put a row into the old inbox, so this one gets a new inbox.
    mInbox = std::make_shared<Inbox>();
    mJobs.start(
        [sweep = std::move(sweep), inbox = mInbox](const JobRunner::IsCancelled& isCancelled) -> Task<std::monostate> {
            const auto keep = [&](Sweep::Row row) {
                const std::scoped_lock lock(inbox->mutex);
                inbox->rows.push_back(std::move(row));
            };
            Task<> runs = sweep.perform({}, 0, keep, isCancelled);
            co_await runs;
            co_return std::monostate();
        },
        [this](std::monostate /*nothing*/) { stop(); });
    mTimer.start();
}

void SweepRunner::stop() {
    mJobs.cancel();
    mTimer.stop();
    collect();
}

void SweepRunner::collect() {
    std::vector<Sweep::Row> rows;
    {
        const std::scoped_lock lock(mInbox->mutex);
        rows.swap(mInbox->rows);
    }
    Q_EMIT progressed(rows);
}

} // namespace mimica
