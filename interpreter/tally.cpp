#include "interpreter/tally.h"

#include "interpreter/cells.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace mimica {

namespace {

bool areAllCentres(std::span<const Spot> spots) {
    std::uint32_t bits = 0;
    std::ranges::for_each(spots, [&](Spot spot) { bits |= static_cast<std::uint32_t>(spot); });
    return static_cast<Spot>(bits) != Spot::None;
}

} // namespace

void Tally::count(std::span<const Spot> spots, const Space& space) {
    if (areAllCentres(spots)) {
        mCounts.resize(cellTotal(space) + sizeof(std::uint32_t));
        mServes = true;
        mMost = 0;
        if (!add(spots, space)) {
            clear(spots, space);
        }
    }
}

void Tally::clear(std::span<const Spot> spots, const Space& space) {
    constexpr std::size_t bytesForOneStore = 64;
    if (!std::exchange(mServes, false)) {
        return;
    }
    if (spots.size() * bytesForOneStore > mCounts.size()) {
        std::ranges::fill(mCounts, std::uint8_t{0});
        return;
    }
    for (const Spot spot : spots) {
        if (spot != Spot::None) {
            mCounts[space.numberOf(spot)] = 0;
        }
    }
}

bool Tally::add(std::span<const Spot> spots, const Space& space) {
    if (!mServes || !areAllCentres(spots)) {
        return false;
    }
    // Local copies, since a store to a byte could change anything else.
    const Space shape = space;
    std::uint8_t* counts = mCounts.data();
    unsigned most = mMost;
    for (const Spot spot : spots) {
        most = std::max(most, counts[shape.numberOf(spot)]++ + 1U);
    }
    mMost = most;
    return most <= std::numeric_limits<std::uint8_t>::max();
}

} // namespace mimica
