#include "interpreter/state/cell_counts.h"

#include "interpreter/state/cells.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace mimica {

namespace {

bool areAllCentres(std::span<const CentredCell> centredCells) {
    std::uint32_t bits = 0;
    std::ranges::for_each(centredCells,
                          [&](CentredCell centredCell) { bits |= static_cast<std::uint32_t>(centredCell); });
    return static_cast<CentredCell>(bits) != CentredCell::None;
}

} // namespace

void CellCounts::count(std::span<const CentredCell> centredCells, const Space& space, bool isSummed) {
    constexpr std::size_t mostCellsAsBytes = std::size_t{1} << 20U;
    const std::size_t cells = cellTotal(space);
    // Try one bit for each cell first, unless bytes are wanted or the last count found two agents on a cell.
    for (const bool packs : {true, false}) {
        if (mIsValid || (packs && ((isSummed && cells <= mostCellsAsBytes) || mMost > 1)) ||
            !areAllCentres(centredCells)) {
            continue;
        }
        mBytes.resize((packs ? cells / 8 : cells) + sizeof(std::uint32_t));
        mIsPacked = packs;
        mIsValid = true;
        mMost = 0;
        if (!add(centredCells, space)) {
            clear(centredCells, space);
        }
    }
}

void CellCounts::clear(std::span<const CentredCell> centredCells, const Space& space) {
    constexpr std::size_t bytesForOneStore = 64;
    if (!std::exchange(mIsValid, false)) {
        return;
    }
    if (centredCells.size() * bytesForOneStore > mBytes.size()) {
        std::ranges::fill(mBytes, std::uint8_t{0});
        return;
    }
    for (const CentredCell centredCell : centredCells) {
        if (centredCell != CentredCell::None) {
            mBytes[space.numberOf(centredCell) / (mIsPacked ? 8 : 1)] = 0;
        }
    }
}

bool CellCounts::add(std::span<const CentredCell> centredCells, const Space& space) {
    if (!mIsValid || !areAllCentres(centredCells)) {
        return false;
    }
    // Use local copies, since the compiler must assume that a store through a byte pointer changes any other variable.
    const Space shape = space;
    std::uint8_t* counts = mBytes.data();
    if (mIsPacked) {
        unsigned shared = 0;
        for (const CentredCell centredCell : centredCells) {
            const std::uint32_t cell = shape.numberOf(centredCell);
            shared |= counts[cell / 8] & 1U << cell % 8;
            counts[cell / 8] |= 1U << cell % 8;
        }
        mMost = shared == 0 ? 1 : 2;
        return shared == 0;
    }
    unsigned most = mMost;
    for (const CentredCell centredCell : centredCells) {
        most = std::max(most, counts[shape.numberOf(centredCell)]++ + 1U);
    }
    mMost = most;
    return most <= std::numeric_limits<std::uint8_t>::max();
}

} // namespace mimica
