#pragma once

#include <type_traits>
#include <utility>

namespace mimica {

/// Gives a variable another value until the end of the scope.
template <typename T>
class ScopedValue {
public:
    ScopedValue(T& variable, std::type_identity_t<T> value)
        : mVariable(variable), mEarlier(std::exchange(variable, std::move(value))) {}
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() { mVariable = std::move(mEarlier); }

private:
    T& mVariable;
    T mEarlier;
};

} // namespace mimica
