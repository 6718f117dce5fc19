#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace mimica {

/// A copy-on-write vector. Copies share their elements until one changes, so a snapshot costs only what changes after
/// it.
///
/// Elements that have been shared are never written again, even by their last holder, so copies can be handed to other
/// threads.
template <typename T>
class Column {
public:
    Column() = default;
    Column(const Column& other) : mValues(nullptr) { *this = other; }
    Column(Column&& other) noexcept : mValues(nullptr) { *this = std::move(other); }
    ~Column() = default;

    Column& operator=(const Column& other) {
        mValues = other.mValues;
        mIsOwn.store(false, std::memory_order_relaxed);
        other.mIsOwn.store(false, std::memory_order_relaxed);
        return *this;
    }

    Column& operator=(Column&& other) noexcept {
        mValues = other.mValues;
        mIsOwn.store(other.mIsOwn.exchange(false, std::memory_order_relaxed), std::memory_order_relaxed);
        return *this;
    }

    [[nodiscard]] const T& operator[](std::size_t row) const { return (*mValues)[row]; }
    [[nodiscard]] std::span<const T> values() const { return *mValues; }
    [[nodiscard]] bool isSharedWith(const Column& other) const { return mValues == other.mValues; }

    [[nodiscard]] std::vector<T>& edit() {
        if (!mIsOwn.load(std::memory_order_relaxed)) {
            detach();
        }
        return *mValues;
    }

    /// Appends `count` elements and returns them.
    [[nodiscard]] std::span<T> grow(std::size_t count) {
        std::vector<T>& values = edit();
        values.resize(values.size() + count);
        return std::span(values).last(count);
    }

    /// Removes rows, which must be in descending order. The last row takes the place of each removed row.
    void remove(std::span<const std::uint32_t> rows) {
        std::vector<T>& values = edit();
        std::size_t size = values.size();
        for (const std::uint32_t row : rows) {
            values[row] = values[--size];
        }
        values.resize(size);
    }

private:
    void detach() {
        auto own = std::make_shared<std::vector<T>>();
        // Reserve space for a few new agents, since adding one would otherwise copy the whole column again.
        own->reserve(std::min(mValues->capacity(), mValues->size() + mValues->size() / 8));
        own->assign(mValues->begin(), mValues->end());
        mValues = std::move(own);
        mIsOwn.store(true, std::memory_order_relaxed);
    }

    std::shared_ptr<std::vector<T>> mValues = std::make_shared<std::vector<T>>();
    mutable std::atomic<bool> mIsOwn = true;
};

} // namespace mimica
