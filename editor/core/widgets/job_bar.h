#pragma once

#include "asmobj/support/diagnostic.h"
#include "stage/platform/job_runner.h"

#include <QProgressBar>
#include <QTimer>

namespace mimica {

/// A progress bar for a job of its own JobRunner. It is hidden while there is no job, and cancels the job when it is
/// destroyed.
class JobBar : public QProgressBar {
public:
    /// The job calls this with how much is done. It returns false once the job is cancelled.
    using Report = std::function<bool(std::uint64_t done)>;

    explicit JobBar(const QString& name) {
        setAccessibleName(name);
        hide();
        mGlance.setInterval(100);
        connect(&mGlance, &QTimer::timeout, this, [this] { setValue(static_cast<int>(mDone->load())); });
    }

    [[nodiscard]] bool isBusy() const { return mJobs.isBusy(); }

    /// `job` takes a Report, and returns a Task that may throw Failure. `then` takes the Result of that, unless it is
    /// cancelled.
    template <typename Job, typename Then>
    void start(std::uint64_t total, const Job& job, const Then& then) {
        mDone = std::make_shared<std::atomic<std::uint64_t>>(0);
        setRange(0, static_cast<int>(std::min<std::uint64_t>(total, std::numeric_limits<int>::max())));
        setValue(0);
        show();
        mGlance.start();
        mJobs.start(
            [job, done = mDone](const JobRunner::IsCancelled& isCancelled) -> decltype(attemptTask(
                                                                               job(std::declval<const Report&>()))) {
                const Report report = [&](std::uint64_t count) {
                    *done = count;
                    return !isCancelled();
                };
                auto task = attemptTask(job(report));
                co_return co_await task;
            },
            [this, then](const auto& result) {
                cancel();
                then(result);
            });
    }

    void cancel() {
        mJobs.cancel();
        mGlance.stop();
        hide();
    }

private:
    std::shared_ptr<std::atomic<std::uint64_t>> mDone;
    QTimer mGlance;
    JobRunner mJobs{this};
};

} // namespace mimica
