#include "asmobj/timeline/time.h"

#include "asmobj/support/diagnostic.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

namespace mimica::timeline {
namespace {

/// The largest numerator or denominator. The sum of two products of such numbers still fits in 64 bits.
constexpr std::int64_t largest = std::numeric_limits<std::int32_t>::max();

std::optional<std::int64_t> wholeIn(std::string_view text) {
    std::int32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

Time::Time(std::int64_t numerator, std::int64_t denominator) {
    const std::int64_t common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    mNumerator = numerator / common;
    mDenominator = denominator / common;
    if (std::max(std::abs(mNumerator), mDenominator) > largest) {
        fail(Problem::TimeTooFine);
    }
}

std::optional<Time> Time::read(std::string_view text) {
    const std::size_t sign = std::min(text.find_first_of("/."), text.size());
    const std::string_view rest = text.substr(std::min(sign + 1, text.size()));
    std::optional<std::int64_t> numerator = wholeIn(text.substr(0, sign));
    std::optional<std::int64_t> denominator = sign == text.size() ? 1 : wholeIn(rest);
    if (sign < text.size() && text[sign] == '.') {
        numerator = wholeIn(std::string(text.substr(0, sign)).append(rest));
        denominator = wholeIn("1" + std::string(rest.size(), '0'));
    }
    if (!numerator || denominator.value_or(0) <= 0 || *numerator < -largest) {
        return std::nullopt;
    }
    return Time(*numerator, *denominator);
}

std::string Time::text() const {
    return std::to_string(mNumerator) + (mDenominator == 1 ? "" : "/" + std::to_string(mDenominator));
}

} // namespace mimica::timeline
