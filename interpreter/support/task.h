#pragma once

#include "asmobj/support/diagnostic.h"

#include <coroutine>
#include <cstdint>
#include <exception>
#include <optional>
#include <utility>

// Long work is written as a coroutine that pauses now and then. On a thread of its own it simply runs through. In a
// browser, which gives Mimica no threads, the interface has its turn at those pauses.

namespace mimica {

/// In a Task, `co_await Pause()` lets other work have a turn.
using Pause = std::suspend_always;

/// `co_await PauseNowAndThen(round)` is for a loop whose rounds are too short to pause in each.
class PauseNowAndThen : public std::suspend_always {
public:
    explicit PauseNowAndThen(std::uint64_t round) : mGoesOn(round % 4096 != 4095) {}

    // NOLINTNEXTLINE(readability-identifier-naming): The language looks for this name.
    [[nodiscard]] bool await_ready() const noexcept { return mGoesOn; }

private:
    bool mGoesOn;
};

// NOLINTBEGIN(readability-identifier-naming): The language looks for these names.
namespace tasks {

/// What every running task has, whatever its result.
struct Progress {
    std::coroutine_handle<> self;
    /// The task that this one is waiting for, if any.
    Progress* awaited = nullptr;
    std::exception_ptr error;

    [[nodiscard]] static std::suspend_always initial_suspend() noexcept { return {}; }
    [[nodiscard]] static std::suspend_always final_suspend() noexcept { return {}; }
    void unhandled_exception() { error = std::current_exception(); }

    /// Runs up to the next pause, here or in an awaited task. Returns false once the task has ended.
    bool advance() {
        while (!self.done()) {
            if (awaited != nullptr && awaited->advance()) {
                return true;
            }
            awaited = nullptr;
            self.resume();
            if (awaited == nullptr) {
                break;
            }
        }
        return !self.done();
    }
};

template <typename Value>
struct Keeper : Progress {
    std::optional<Value> value;

    void return_value(Value result) { value.emplace(std::move(result)); }
    Value take() { return std::move(*value); }
};

template <>
struct Keeper<void> : Progress {
    void return_void() {}
    void take() {}
};

} // namespace tasks

/// Work that has not begun, or has paused. Another task gets its result with `co_await`, and other code with finish().
/// Either rethrows what the work has thrown. Whatever a task was given by reference must outlive it.
///
/// g++ 12.2 destroys a lambda or a braced temporary twice if it is made inside a `co_await` expression, so name those
/// first.
template <typename Value = void>
class [[nodiscard]] Task {
public:
    struct promise_type : tasks::Keeper<Value> {
        Task get_return_object() {
            this->self = std::coroutine_handle<promise_type>::from_promise(*this);
            return Task(*this);
        }
    };

    Task(Task&& other) noexcept : mPromise(std::exchange(other.mPromise, nullptr)) {}
    Task& operator=(Task&& other) noexcept {
        std::swap(mPromise, other.mPromise);
        return *this;
    }
    ~Task() {
        if (mPromise != nullptr) {
            mPromise->self.destroy();
        }
    }

    /// Runs up to the next pause. Returns false once the task has ended.
    bool advance() { return mPromise->advance(); }

    /// Runs what is left without a pause, and returns the result.
    Value finish() {
        while (advance()) {
        }
        return await_resume();
    }

    [[nodiscard]] static bool await_ready() noexcept { return false; }
    template <typename Waiting>
    void await_suspend(std::coroutine_handle<Waiting> waiting) {
        waiting.promise().awaited = mPromise;
    }
    Value await_resume() {
        if (mPromise->error) {
            std::rethrow_exception(mPromise->error);
        }
        return mPromise->take();
    }

private:
    explicit Task(promise_type& promise) : mPromise(&promise) {}

    promise_type* mPromise;
};
// NOLINTEND(readability-identifier-naming)

/// Like attempt(), for a task.
template <typename Value>
Task<Result<Value>> attemptTask(Task<Value> task) {
    while (task.advance()) {
        co_await Pause();
    }
    co_return attempt([&task] { return task.finish(); });
}

} // namespace mimica
