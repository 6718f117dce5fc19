#pragma once

#include <QObject>

#include <stop_token>
#include <thread>

namespace mimica {

/// Runs one job at a time on another thread. A job that is cancelled, or replaced by the next, never answers.
class Background {
public:
    /// `work` takes a stop token and must end soon after a request. `then` gets its result, on this thread.
    template <typename Work, typename Then>
    void start(Work work, Then then) {
        cancel();
        mThread = std::jthread([this, job = std::move(work), answer = std::move(then)](const std::stop_token& stop) {
            QMetaObject::invokeMethod(&mReceiver, [stop, answer, result = job(stop)] {
                if (!stop.stop_requested()) {
                    answer(result);
                }
            });
        });
    }

    void cancel() { mThread = {}; }

private:
    QObject mReceiver;
    /// Last, so that it is stopped and joined while the receiver lives.
    std::jthread mThread;
};

} // namespace mimica
