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

/// The sorting passes of radixSort(). Digits that are the same in all keys are skipped.
template <typename T, typename Key>
void sortByDigits(std::vector<T>& items, std::vector<T>& spare, const Key& keyOf) {
    constexpr int digitBits = 10;
    constexpr std::uint64_t digitMask = (1U << digitBits) - 1;
    std::uint64_t varying = 0;
    for (const T& item : items) {
        varying |= keyOf(item) ^ keyOf(items.front());
    }
    while (varying != 0) {
        const int shift = std::countr_zero(varying);
        varying &= ~(digitMask << shift);
        std::array<std::uint32_t, digitMask + 1> next{};
        for (const T& item : items) {
            ++next[keyOf(item) >> shift & digitMask];
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        spare.resize(items.size());
        for (const T& item : items) {
            spare[next[keyOf(item) >> shift & digitMask]++] = item;
        }
        items.swap(spare);
    }
}

/// Sorts by an integer key, and breaks ties with `less` if that is given. For the thousands of firings in a step this
/// is much quicker than std::sort, which mispredicts half its branches. `spare` is a scratch buffer.
template <typename T, typename Key, typename Less = std::nullptr_t>
void radixSort(std::vector<T>& items, std::vector<T>& spare, const Key& keyOf, const Less& less = nullptr) {
    constexpr std::size_t fewest = 128;
    if (items.size() < fewest) {
        std::ranges::sort(items, {}, keyOf);
    } else {
        sortByDigits(items, spare, keyOf);
    }
    if constexpr (!std::is_null_pointer_v<Less>) {
        const auto isAstray = [&](const T& a, const T& b) { return keyOf(a) == keyOf(b) && less(b, a); };
        for (auto last = items.begin(); (last = std::adjacent_find(last, items.end(), isAstray)) != items.end();) {
            const auto differs = [&, key = keyOf(*last)](const T& item) { return keyOf(item) != key; };
            const auto first = std::find_if(std::make_reverse_iterator(last), items.rend(), differs).base();
            last = std::find_if(last, items.end(), differs);
            std::sort(first, last, less);
        }
    }
}

} // namespace mimica
