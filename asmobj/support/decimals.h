#pragma once

#include <cmath>

// Binary fractions cannot hold a tenth, so ten tenths would add up to a little less than one. These functions take that
// error out after each operation, before it can grow.

namespace mimica {

/// Returns the nearest number of six decimal places if `result` is within the rounding error of numbers as large as
/// `size`, and otherwise `result` itself. From ten million on, that error is too near the sixth place to tell.
[[nodiscard]] inline double asDecimal(double result, double size) {
    // Adding and subtracting this number rounds to a whole one, and unlike std::round it is quick in a loop.
    constexpr double rounder = 0x1.8p52;
    const double nearest = (result * 1e6 + rounder - rounder) / 1e6;
    return size < 1e7 && std::abs(nearest - result) <= size * 0x1p-50 ? nearest : result;
}

/// For a product or a quotient, whose rounding error goes by its own size.
[[nodiscard]] inline double asDecimal(double result) {
    return asDecimal(result, std::abs(result));
}

/// Adding nothing changes nothing.
[[nodiscard]] inline double decimalSum(double one, double other) {
    return one == 0 || other == 0 ? one + other : asDecimal(one + other, std::abs(one) + std::abs(other));
}

} // namespace mimica
