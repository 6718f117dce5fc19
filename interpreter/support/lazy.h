#pragma once

#include <atomic>
#include <mutex>
#include <thread>

namespace mimica {

/// Something worked out from its owner's data when it is first wanted, by whichever thread asks. A copy starts without.
template <typename T>
class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy& /*other*/) {}
    Lazy(Lazy&& other) noexcept { *this = std::move(other); }
    ~Lazy() = default;

    Lazy& operator=(const Lazy& /*other*/) { return *this = Lazy(); }

    Lazy& operator=(Lazy&& other) noexcept {
        mValue = std::move(other.mValue);
        mIsReady = other.mIsReady.exchange(false);
        return *this;
    }

    /// `build` is given the outdated value, whose memory it can use again.
    template <typename Build>
    [[nodiscard]] const T& get(const Build& build) const {
        if (!mIsReady.load(std::memory_order_acquire)) {
            // Being woken would take longer than the wait.
            std::unique_lock lock(mMutex, std::defer_lock);
            while (!lock.try_lock()) {
                std::this_thread::yield();
            }
            if (!mIsReady.load(std::memory_order_relaxed)) {
                build(mValue);
                mIsReady.store(true, std::memory_order_release);
            }
        }
        return mValue;
    }

    /// For keeping it up to date; null where there is nothing to keep.
    [[nodiscard]] T* ifReady() { return mIsReady.load(std::memory_order_relaxed) ? &mValue : nullptr; }
    void outdate() { mIsReady.store(false, std::memory_order_relaxed); }

private:
    mutable T mValue;
    mutable std::atomic<bool> mIsReady = false;
    mutable std::mutex mMutex;
};

} // namespace mimica
