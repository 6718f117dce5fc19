#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <utility>

namespace mimica {

/// Does one slow thing at a time on another thread, and hands each result back on its own.
class Errands : public QObject {
    Q_OBJECT

public:
    /// For the work to ask now and then.
    using IsCancelled = std::function<bool()>;

    /// It may be a member of its parent.
    explicit Errands(QObject* parent) : QObject(parent) { mThread.setMaxThreadCount(1); }
    ~Errands() override { cancel(); }

    /// Whether a result is still to be handed back.
    [[nodiscard]] bool isBusy() const { return mCancelled != nullptr; }

    /// The result of what is being done will not be handed back. It does not wait.
    void cancel() {
        if (mCancelled) {
            *std::exchange(mCancelled, nullptr) = true;
        }
    }

    /// Cancels any other. `work` takes an IsCancelled, and must own or share all that it uses. `done` takes its result.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        mCancelled = std::make_shared<std::atomic<bool>>(false);
        mThread.start([this, cancelled = mCancelled, work = std::move(work), done = std::move(done)] {
            if (*cancelled) {
                return;
            }
            const IsCancelled isCancelled = [cancelled] { return cancelled->load(std::memory_order_relaxed); };
            auto result = std::make_shared<std::invoke_result_t<Work, IsCancelled>>(work(isCancelled));
            QMetaObject::invokeMethod(
                this,
                [this, cancelled, done, result] {
                    if (!*cancelled) {
                        mCancelled.reset();
                        done(std::move(*result));
                    }
                },
                Qt::QueuedConnection);
        });
    }

private:
    std::shared_ptr<std::atomic<bool>> mCancelled;
    /// It waits for the work when it is destroyed.
    QThreadPool mThread;
};

} // namespace mimica
