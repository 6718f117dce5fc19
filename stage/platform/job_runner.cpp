#include "stage/platform/job_runner.h"

#include <mutex>
#include <utility>

namespace mimica {

/// What a runner shares with the background. A new job starts only when the last has ended, and only the newest waits,
/// so that a stream of edits cannot pile jobs up.
struct JobRunner::Queue {
    struct Job {
        std::function<Task<>(const IsCancelled&)> work;
        std::shared_ptr<std::atomic<bool>> cancelled;
    };

    std::mutex mutex;
    /// Null once the runner is destroyed.
    JobRunner* runner = nullptr;
    std::optional<Job> waiting;
    bool isWorking = false;

    std::optional<Job> takeNext() {
        const std::scoped_lock lock(mutex);
        isWorking = waiting.has_value();
        return std::exchange(waiting, std::nullopt);
    }

    void deliver(const Job& job) {
        if (const std::scoped_lock lock(mutex); runner != nullptr) {
            const auto handBack = [receiver = runner, cancelled = job.cancelled] {
                if (!*cancelled) {
                    receiver->finish();
                }
            };
            QMetaObject::invokeMethod(runner, handBack, Qt::QueuedConnection);
        }
    }

    static Task<> workThrough(std::shared_ptr<Queue> queue) {
        for (std::optional<Job> job = queue->takeNext(); job; job = queue->takeNext()) {
            const IsCancelled isCancelled = [cancelled = job->cancelled] {
                return cancelled->load(std::memory_order_relaxed);
            };
            if (isCancelled()) {
                continue;
            }
            Task<> task = job->work(isCancelled);
            // A job that is cancelled is dropped at its next pause.
            while (task.advance() && !isCancelled()) {
                co_await Pause();
            }
            if (!isCancelled()) {
                task.finish();
                queue->deliver(*job);
            }
        }
    }
};

JobRunner::JobRunner(QObject* parent, Background background)
    : QObject(parent), mBackground(std::move(background)), mQueue(std::make_shared<Queue>()) {
    mQueue->runner = this;
}

JobRunner::~JobRunner() {
    cancel();
    const std::scoped_lock lock(mQueue->mutex);
    mQueue->runner = nullptr;
}

void JobRunner::cancel() {
    if (mCancelled) {
        *std::exchange(mCancelled, nullptr) = true;
        mDone = nullptr;
    }
}

void JobRunner::enqueue(std::function<Task<>(const IsCancelled&)> work, std::function<void()> done) {
    cancel();
    mCancelled = std::make_shared<std::atomic<bool>>(false);
    mDone = std::move(done);
    const std::scoped_lock lock(mQueue->mutex);
    mQueue->waiting = {std::move(work), mCancelled};
    if (!std::exchange(mQueue->isWorking, true)) {
        mBackground(Queue::workThrough(mQueue));
    }
}

void JobRunner::finish() {
    mCancelled.reset();
    std::exchange(mDone, nullptr)();
}

} // namespace mimica
