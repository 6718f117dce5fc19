#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace mimica {

/// A key that puts ranks, which are spread evenly over [0, 1), nearly in order.
[[nodiscard]] inline std::uint64_t rankKey(double rank) {
    return static_cast<std::uint32_t>(rank * 0x1p20);
}

/// Sorts by a whole number, and where that is equal by `less`. For the thousands of firings in a step this is much
/// quicker than std::sort, which mispredicts half its branches. `spare` is working memory.
template <typename T, typename Key, typename Less>
void radixSort(std::vector<T>& items, std::vector<T>& spare, const Key& keyOf, const Less& less) {
    constexpr std::size_t fewest = 128;
    if (items.size() < fewest) {
        std::ranges::sort(
            items, [&](const T& a, const T& b) { return keyOf(a) == keyOf(b) ? less(a, b) : keyOf(a) < keyOf(b); });
        return;
    }
    std::uint64_t varying = 0;
    for (const T& item : items) {
        varying |= keyOf(item) ^ keyOf(items.front());
    }
    constexpr int digitBits = 10;
    constexpr std::uint64_t digitMask = (1U << digitBits) - 1;
    spare.resize(items.size());
    while (varying != 0) {
        const int shift = std::countr_zero(varying);
        varying &= ~(digitMask << shift);
        std::array<std::uint32_t, digitMask + 1> next{};
        for (const T& item : items) {
            ++next[keyOf(item) >> shift & digitMask];
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const T& item : items) {
            spare[next[keyOf(item) >> shift & digitMask]++] = item;
        }
        items.swap(spare);
    }
    for (auto first = items.begin(); first != items.end();) {
        const auto last =
            std::find_if(first + 1, items.end(), [&](const T& item) { return keyOf(item) != keyOf(*first); });
        if (!std::is_sorted(first, last, less)) {
            std::sort(first, last, less);
        }
        first = last;
    }
}

} // namespace mimica
