#pragma once

#include "interpreter/state/space.h"

#include <span>
#include <vector>

namespace mimica {

/// How many agents of one table stand on each cell. It serves only while all stand on centres, and no more than 255
/// on one. Where no two share a cell it can have a bit for each, and so stays in the cache; else it has a byte.
class Tally {
public:
    /// For loops. It lasts until the tally changes.
    struct Reader {
        /// A few zeros follow the last cell, so that a word can be read at any, and the first can stand for no cell.
        const std::uint8_t* bytes;
        bool isPacked;

        [[nodiscard]] std::uint32_t operator[](std::size_t cell) const {
            return isPacked ? bytes[cell / 8] >> cell % 8 & 1U : bytes[cell];
        }
    };

    /// It must be new or cleared. Bytes are quicker to add up, so unless the scene is large, `isSummed` asks for them.
    void count(std::span<const Spot> spots, const Space& space, bool isSummed);
    /// `spots` must include all that it counts now.
    void clear(std::span<const Spot> spots, const Space& space);

    /// Each of these returns false where it must be cleared and counted anew instead.
    [[nodiscard]] bool add(std::span<const Spot> spots, const Space& space);
    [[nodiscard]] bool remove(Spot spot, const Space& space) {
        if (const std::uint32_t cell = space.numberOf(spot); mServes) {
            mBytes[mIsPacked ? cell / 8 : cell] -= mIsPacked ? 1U << cell % 8 : 1U;
        }
        return mServes;
    }

    [[nodiscard]] bool serves() const { return mServes; }
    /// By the number of the cell.
    [[nodiscard]] Reader counts() const { return {mBytes.data(), mIsPacked}; }
    /// No count is higher.
    [[nodiscard]] unsigned most() const { return mMost; }

private:
    std::vector<std::uint8_t> mBytes;
    unsigned mMost = 0;
    bool mIsPacked = false;
    bool mServes = false;
};

} // namespace mimica
