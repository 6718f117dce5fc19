#pragma once

#include <memory>
#include <utility>

namespace mimica {

/// A copy-on-write value. Copies share storage until one of them calls edit(), which keeps undo snapshots small.
template <typename T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : mValue(std::make_shared<T>(std::move(value))) {}

    [[nodiscard]] const T& operator*() const { return *mValue; }
    [[nodiscard]] const T* operator->() const { return mValue.get(); }

    [[nodiscard]] T& edit() {
        if (mValue.use_count() > 1) {
            mValue = std::make_shared<T>(*mValue);
        }
        return *mValue;
    }

    [[nodiscard]] bool sharesWith(const Shared& other) const { return mValue == other.mValue; }

    bool operator==(const Shared& other) const { return sharesWith(other) || *mValue == *other.mValue; }

private:
    std::shared_ptr<T> mValue = std::make_shared<T>();
};

} // namespace mimica
