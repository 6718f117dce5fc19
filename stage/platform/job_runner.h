#pragma once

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

    /// The runner may be a member of its parent.
    explicit JobRunner(QObject* parent);
    ~JobRunner() override;

    /// Whether a result is still to be handed back.
    [[nodiscard]] bool isBusy() const { return mCancelled != nullptr; }

    void cancel();

    /// Cancels any other job. `work` takes an IsCancelled, and must own or share all that it uses, since it can outlive
    /// its caller. `done` takes the result of `work`.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, IsCancelled>>>();
        enqueue(
            [work = std::move(work), result](const IsCancelled& isCancelled) { result->emplace(work(isCancelled)); },
            [done = std::move(done), result] { done(std::move(**result)); });
    }

private:
    struct Queue;

    void enqueue(std::function<void(const IsCancelled&)> work, std::function<void()> done);
    void finish();

    std::shared_ptr<Queue> mQueue;
    /// The flag and the callback of the job whose result is wanted. Both are null while there is no such job.
    std::shared_ptr<std::atomic<bool>> mCancelled;
    std::function<void()> mDone;
};

} // namespace mimica
