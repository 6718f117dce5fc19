#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace mimica {

/// The most agents that run a rule together. Their working arrays then stay in the processor's nearest caches.
inline constexpr std::uint32_t batchSize = 1024;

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
    std::size_t passed = 0;
    for (std::size_t place = 0; place < lanes.size(); ++place) {
        const bool passes = test(place);
        const Lane lane = lanes[place];
        lanes[place] = lanes[passed];
        lanes[passed] = lane;
        passed += static_cast<std::size_t>(passes);
    }
    return passed;
}

/// Thrown where a batch meets an error or very much work. It tries more than the semantics ask for, so the error may
/// not be a real one: its agents then run their rules alone, which gives the exact outcome.
struct BatchGivesUp {};

} // namespace mimica
