#pragma once

#include "interpreter/resolve/step_options.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mimica {

/// An agent's index in its batch. Inside a search, it is the index of one of the candidates being tried.
using Lane = std::uint32_t;
/// A list of lanes in any order. Arrays that go with the list have an element for each entry, in the same order.
using Lanes = std::span<const Lane>;

/// The values of a term for a list of lanes: either an array with a value for each, or one value that all share.
class Values {
public:
    Values() = default;

    [[nodiscard]] static Values each(const double* values) { return {values, ~std::size_t{0}}; }
    [[nodiscard]] static Values all(const double* value) { return {value, 0}; }

    [[nodiscard]] double operator[](std::size_t place) const { return mValues[place & mMask]; }
    [[nodiscard]] bool isUniform() const { return mMask == 0; }
    [[nodiscard]] const double* data() const { return mValues; }

private:
    Values(const double* values, std::size_t mask) : mValues(values), mMask(mask) {}

    const double* mValues = nullptr;
    std::size_t mMask = 0;
};

/// Moves the lanes that pass a test to the front, and returns their number. `test` is given an index into `lanes`. The
/// loop does not branch on the result, which for most conditions cannot be predicted.
template <typename Test>
[[nodiscard]] std::size_t filterBy(std::span<Lane> lanes, const Test& test) {
    constexpr std::size_t stretch = 512;
    std::array<Lane, stretch> failers;
    Lane* const all = lanes.data();
    std::size_t passed = 0;
    for (std::size_t first = 0; first < lanes.size(); first += stretch) {
        const std::size_t last = std::min(first + stretch, lanes.size());
        std::size_t end = first;
        for (std::size_t place = first; place < last; ++place) {
            const bool passes = test(place);
            const Lane lane = all[place];
            failers[place - end] = lane;
            all[end] = lane;
            end += static_cast<std::size_t>(passes);
        }
        std::copy_n(failers.begin(), last - end, all + end);
        // Swap the lanes that passed in this stretch with lanes that failed in earlier stretches.
        const std::size_t swapped = std::min(end - first, first - passed);
        std::swap_ranges(all + passed, all + passed + swapped, all + end - swapped);
        passed += end - first;
    }
    return passed;
}

/// Thrown when a batch meets an error or too much work. A batch evaluates more than the semantics ask for, so the error
/// may not be real. Its agents then run their rules one at a time, which gives the exact outcome.
struct BatchGivesUp {};

} // namespace mimica
