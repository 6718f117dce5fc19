#include "interpreter/tally.h"

#include "interpreter/cells.h"

#include <algorithm>
#include <utility>

namespace mimica {

namespace {

constexpr std::uint8_t full = 255;

} // namespace

void Tally::count(std::span<const Spot> spots, const Space& space) {
    if (std::ranges::count(spots, Spot::None) > 0) {
        return;
    }
    mCounts.resize(cellTotal(space));
    mServes = true;
    // Local copies, since a store to a byte could change anything else.
    const Space shape = space;
    std::uint8_t* counts = mCounts.data();
    bool overflows = false;
    for (const Spot spot : spots) {
        overflows |= counts[shape.numberOf(spot)]++ == full;
    }
    if (overflows) {
        clear(spots, space);
    }
}

void Tally::clear(std::span<const Spot> spots, const Space& space) {
    constexpr std::size_t bytesForOneStore = 64;
    if (!std::exchange(mServes, false)) {
        return;
    }
    if (spots.size() * bytesForOneStore > mCounts.size()) {
        std::ranges::fill(mCounts, std::uint8_t{0});
    } else {
        std::ranges::for_each(spots, [&](Spot spot) { mCounts[space.numberOf(spot)] = 0; });
    }
}

bool Tally::add(Spot spot, const Space& space) {
    const bool fits = mServes && spot != Spot::None && mCounts[space.numberOf(spot)] < full;
    if (fits) {
        ++mCounts[space.numberOf(spot)];
    }
    return fits;
}

bool Tally::remove(Spot spot, const Space& space) {
    if (mServes) {
        --mCounts[space.numberOf(spot)];
    }
    return mServes;
}

} // namespace mimica
