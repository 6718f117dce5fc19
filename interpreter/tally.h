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
    /// `spots` are those that it counts now.
    void clear(std::span<const Spot> spots, const Space& space);

    /// Each of these returns false, and changes nothing, where it must be cleared and counted anew instead.
    [[nodiscard]] bool add(Spot spot, const Space& space);
    [[nodiscard]] bool remove(Spot spot, const Space& space);

    /// By the number of the cell; null where it does not serve.
    [[nodiscard]] const std::uint8_t* counts() const { return mServes ? mCounts.data() : nullptr; }

private:
    std::vector<std::uint8_t> mCounts;
    bool mServes = false;
};

} // namespace mimica
