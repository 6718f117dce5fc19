#pragma once

#include <atomic>
#include <mutex>
#include <thread>

namespace mimica {

/// A value that is built from its owner's data on first use, by whichever thread asks first. A copy starts unbuilt.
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

    /// Returns the value, calling `build` first if need be. `build` gets the outdated value, to reuse its memory.
    template <typename Build>
    [[nodiscard]] const T& get(const Build& build) const {
        if (!mIsReady.load(std::memory_order_acquire)) {
            // Spin, since waking a sleeping thread would take longer than the wait itself.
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

    /// The value if it is built, so that the owner can keep it up to date; otherwise null.
    [[nodiscard]] T* ifReady() { return mIsReady.load(std::memory_order_relaxed) ? &mValue : nullptr; }
    void outdate() { mIsReady.store(false, std::memory_order_relaxed); }

private:
    mutable T mValue;
    mutable std::atomic<bool> mIsReady = false;
    mutable std::mutex mMutex;
};

} // namespace mimica
