#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace mimica {

/// Detects which numbers are marked more than once. It uses two bits for each, so a million numbers fit in the cache.
class RepeatDetector {
public:
    /// Makes space for the numbers below `count`. No number may be marked at this point.
    void allow(std::size_t count) { mWords.resize(std::max(mWords.size(), count / 32 + 1)); }

    void mark(std::uint32_t number) {
        std::uint64_t& word = mWords[number / 32];
        const std::uint64_t once = std::uint64_t{1} << (number % 32 * 2);
        word |= once | (word & once) << 1U;
    }

    [[nodiscard]] bool isRepeated(std::uint32_t number) const {
        return (mWords[number / 32] >> (number % 32 * 2) & 2U) != 0;
    }
    void unmark(std::uint32_t number) { mWords[number / 32] &= ~(std::uint64_t{3} << (number % 32 * 2)); }

    /// Removes all marks, by zeroing the array or by calling `unmarkAll`, whichever is quicker for this many marks.
    template <typename UnmarkAll>
    void clean(std::size_t marks, const UnmarkAll& unmarkAll) {
        constexpr std::size_t wordsForOneMark = 8;
        if (marks * wordsForOneMark > mWords.size()) {
            std::ranges::fill(mWords, 0);
        } else {
            unmarkAll();
        }
    }

private:
    std::vector<std::uint64_t> mWords;
};

} // namespace mimica
