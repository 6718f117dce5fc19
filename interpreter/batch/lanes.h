#pragma once

#include "interpreter/resolve/step_options.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mimica {

/// An agent's place in its batch; inside a search, the place of one of the candidates being tried.
using Lane = std::uint32_t;
/// In any order. Arrays that go with it have an element for each of these, in the same order.
using Lanes = std::span<const Lane>;

/// What a term comes to in each of some lanes.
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

/// Moves to the front the lanes whose places pass a test, and returns their number. It does so without branching on the
/// test, which for most conditions cannot be predicted.
template <typename Test>
[[nodiscard]] std::size_t siftBy(std::span<Lane> lanes, const Test& test) {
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
        // This stretch's passers change places with as many earlier failers.
        const std::size_t swapped = std::min(end - first, first - passed);
        std::swap_ranges(all + passed, all + passed + swapped, all + end - swapped);
        passed += end - first;
    }
    return passed;
}

/// Thrown where a batch meets an error or very much work. It tries more than the semantics ask for, so the error may
/// not be a real one: its agents then run their rules alone, which gives the exact outcome.
struct BatchGivesUp {};

} // namespace mimica
