#pragma once

#include "interpreter/space.h"

#include <span>
#include <vector>

namespace mimica {

/// How many agents of one table stand on each cell. It serves only while all stand on centres, and no more than 255
/// on one.
class Tally {
public:
    /// It must be new or cleared.
    void count(std::span<const Spot> spots, const Space& space);
    /// `spots` must include all that it counts now.
    void clear(std::span<const Spot> spots, const Space& space);

    /// Each of these returns false where it must be cleared and counted anew instead.
    [[nodiscard]] bool add(std::span<const Spot> spots, const Space& space);
    [[nodiscard]] bool remove(Spot spot, const Space& space) {
        if (mServes) {
            --mCounts[space.numberOf(spot)];
        }
        return mServes;
    }

    [[nodiscard]] bool serves() const { return mServes; }
    /// By the number of the cell. A few zeros follow, so that a word can be read at any cell, and the first of them
    /// can stand for no cell.
    [[nodiscard]] const std::uint8_t* counts() const { return mCounts.data(); }
    /// No count is higher.
    [[nodiscard]] unsigned most() const { return mMost; }

private:
    std::vector<std::uint8_t> mCounts;
    unsigned mMost = 0;
    bool mServes = false;
};

} // namespace mimica
