#include "interpreter/state/tally.h"

#include "interpreter/state/cells.h"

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

void Tally::count(std::span<const Spot> spots, const Space& space, bool isSummed) {
    constexpr std::size_t mostCellsAsBytes = std::size_t{1} << 20U;
    const std::size_t cells = cellTotal(space);
    // Try one bit for each cell first, unless bytes are wanted or the last count found two agents on a cell.
    for (const bool packs : {true, false}) {
        if (mServes || (packs && ((isSummed && cells <= mostCellsAsBytes) || mMost > 1)) || !areAllCentres(spots)) {
            continue;
        }
        mBytes.resize((packs ? cells / 8 : cells) + sizeof(std::uint32_t));
        mIsPacked = packs;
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
    if (spots.size() * bytesForOneStore > mBytes.size()) {
        std::ranges::fill(mBytes, std::uint8_t{0});
        return;
    }
    for (const Spot spot : spots) {
        if (spot != Spot::None) {
            mBytes[space.numberOf(spot) / (mIsPacked ? 8 : 1)] = 0;
        }
    }
}

bool Tally::add(std::span<const Spot> spots, const Space& space) {
    if (!mServes || !areAllCentres(spots)) {
        return false;
    }
    // Use local copies, since the compiler must assume that a store through a byte pointer changes any other variable.
    const Space shape = space;
    std::uint8_t* counts = mBytes.data();
    if (mIsPacked) {
        unsigned shared = 0;
        for (const Spot spot : spots) {
            const std::uint32_t cell = shape.numberOf(spot);
            shared |= counts[cell / 8] & 1U << cell % 8;
            counts[cell / 8] |= 1U << cell % 8;
        }
        mMost = shared == 0 ? 1 : 2;
        return shared == 0;
    }
    unsigned most = mMost;
    for (const Spot spot : spots) {
        most = std::max(most, counts[shape.numberOf(spot)]++ + 1U);
    }
    mMost = most;
    return most <= std::numeric_limits<std::uint8_t>::max();
}

} // namespace mimica
