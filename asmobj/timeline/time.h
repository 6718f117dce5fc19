#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mimica::timeline {

/// A number of steps, as an exact fraction. A result whose numerator or denominator would pass 2^31 throws Failure,
/// and is never rounded.
class Time {
public:
    Time() = default;
    /// `denominator` must not be 0.
    Time(std::int64_t numerator, std::int64_t denominator = 1);

    /// Reads "7", "-7/2" or "3.5". Returns std::nullopt for a text that is no such number.
    [[nodiscard]] static std::optional<Time> read(std::string_view text);
    /// Writes the time as "7" or "-7/2".
    [[nodiscard]] std::string text() const;
    /// The time as a double. Equal times give exactly equal doubles.
    [[nodiscard]] double value() const { return static_cast<double>(mNumerator) / static_cast<double>(mDenominator); }

    bool operator==(const Time&) const = default;
    std::strong_ordering operator<=>(const Time& other) const {
        return mNumerator * other.mDenominator <=> other.mNumerator * mDenominator;
    }
    [[nodiscard]] Time operator+(Time other) const {
        return {mNumerator * other.mDenominator + other.mNumerator * mDenominator, mDenominator * other.mDenominator};
    }
    [[nodiscard]] Time operator-(Time other) const { return *this + other * -1; }
    [[nodiscard]] Time operator*(Time other) const {
        return {mNumerator * other.mNumerator, mDenominator * other.mDenominator};
    }
    [[nodiscard]] Time operator/(Time other) const { return *this * Time(other.mDenominator, other.mNumerator); }

private:
    std::int64_t mNumerator = 0;
    std::int64_t mDenominator = 1;
};

} // namespace mimica::timeline
