#pragma once

#include "stage/platform/jobs.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

namespace mimica {

/// Runs one slow job at a time in the background, and hands its result back on the thread that started it.
///
/// Nothing here waits. A job that is cancelled, or whose runner is destroyed, ends in its own time and its result is
/// thrown away.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// A job calls this now and then, and ends soon after it returns true.
    using IsCancelled = std::function<bool()>;

    using Background = std::function<void(Task<>)>;

    /// The runner may be a member of its parent.
    explicit JobRunner(QObject* parent, Background background = platform::runInBackground);
    ~JobRunner() override;

    /// Whether a result is still to be handed back.
    [[nodiscard]] bool isBusy() const { return mCancelled != nullptr; }

    void cancel();

    /// Cancels any other job. `work` takes an IsCancelled, and must own or share all that it uses, since it can outlive
    /// its caller. If it can take more than a moment, it returns a Task. `done` takes the result.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        using Made = decltype(asTask(work(std::declval<const IsCancelled&>())).finish());
        auto result = std::make_shared<std::optional<Made>>();
        enqueue([work = std::move(work),
                 result](const IsCancelled& isCancelled) { return keep(asTask(work(isCancelled)), *result); },
                [done = std::move(done), result] { done(std::move(**result)); });
    }

private:
    struct Queue;

    template <typename Value>
    static Task<Value> asTask(Task<Value> task) {
        return task;
    }
    template <typename Value>
    static Task<Value> asTask(Value value) {
        co_return value;
    }
    template <typename Value>
    static Task<> keep(Task<Value> task, std::optional<Value>& result) {
        Value value = co_await task;
        result.emplace(std::move(value));
    }

    void enqueue(std::function<Task<>(const IsCancelled&)> work, std::function<void()> done);
    void finish();

    Background mBackground;

    std::shared_ptr<Queue> mQueue;
    /// The flag and the callback of the job whose result is wanted. Both are null while there is no such job.
    std::shared_ptr<std::atomic<bool>> mCancelled;
    std::function<void()> mDone;
};

} // namespace mimica
