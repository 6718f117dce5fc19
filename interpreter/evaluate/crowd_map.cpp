#include "interpreter/evaluate/crowd_map.h"

#include "interpreter/builtins/neighbours.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace mimica {
namespace {

/// The column or row of the bin at a coordinate, before the grid repeats.
std::int64_t binAt(double pixels, double binsPerPixel) {
    const double bins = pixels * binsPerPixel;
    const auto whole = static_cast<std::int64_t>(bins);
    return whole - (bins < static_cast<double>(whole) ? 1 : 0);
}

/// Takes whole laps of the scene off a way, until it is as short as can be.
Point shortened(Point way, Point lap) {
    // Adding and subtracting this number rounds to a whole one.
    constexpr Point rounder{0x1.8p52, 0x1.8p52};
    const Point laps = Point{way.x / lap.x, way.y / lap.y} + rounder - rounder;
    return way - Point{laps.x * lap.x, laps.y * lap.y};
}

} // namespace

void CrowdMap::fill(const std::vector<std::uint32_t>& family, const State& state) {
    mSpace = state.space;
    mUnsorted.clear();
    Box bounds{{1e9, 1e9}, {-1e9, -1e9}};
    for (const std::uint32_t member : family) {
        const std::span<const double> xs = state.tables[member].column(slot::posX);
        const std::span<const double> ys = state.tables[member].column(slot::posY);
        for (std::uint32_t row = 0; row < xs.size(); ++row) {
            mUnsorted.push_back({{xs[row], ys[row]}, {member, row}});
            bounds = {{std::min(bounds.low.x, xs[row]), std::min(bounds.low.y, ys[row])},
                      {std::max(bounds.high.x, xs[row]), std::max(bounds.high.y, ys[row])}};
        }
    }
    mIsUsable = mUnsorted.empty() || (covers(bounds.low) && covers(bounds.high));
    if (!mIsUsable) {
        return;
    }
    const Point size = mSpace.edges == Edges::Wrap ? mSpace.bounds().size() : bounds.size();
    mIsInScene = mSpace.bounds().contains(bounds.low) && mSpace.bounds().contains(bounds.high);
    divide({std::max(size.x, mSpace.grid), std::max(size.y, mSpace.grid)});
    // Halving the bins spreads out a clump, and the grid still repeats a whole number of times in the scene.
    constexpr double crowded = 8;
    while (countBins() > crowded && firstReach() > mSpace.grid) {
        mBinsPerPixel = mBinsPerPixel * 2;
    }
    std::inclusive_scan(mStarts.begin(), mStarts.end(), mStarts.begin());
    mMembers.resize(mUnsorted.size());
    for (std::size_t index = 0; index < mUnsorted.size(); ++index) {
        mMembers[--mStarts[mBins[index]]] = mUnsorted[index];
    }
}

void CrowdMap::divide(Point size) {
    mColumns = mRows = 1;
    mBinsPerPixel = {1 / size.x, 1 / size.y};
    while (mColumns * mRows < 2 * std::ssize(mUnsorted)) {
        // A search pays for each row of bins but not for each column, so bins are taller than they are wide.
        const bool splitsRows = mBinsPerPixel.x > 2 * mBinsPerPixel.y;
        (splitsRows ? mRows : mColumns) *= 2;
        (splitsRows ? mBinsPerPixel.y : mBinsPerPixel.x) *= 2;
    }
}

double CrowdMap::countBins() {
    mStarts.assign(static_cast<std::size_t>(mColumns * mRows + 1), 0);
    mBins.resize(mUnsorted.size());
    std::uint64_t pairs = 0;
    for (std::size_t index = 0; index < mUnsorted.size(); ++index) {
        const Point position = mUnsorted[index].position;
        mBins[index] = static_cast<std::uint32_t>((binAt(position.y, mBinsPerPixel.y) & (mRows - 1)) * mColumns +
                                                  (binAt(position.x, mBinsPerPixel.x) & (mColumns - 1)));
        pairs += mStarts[mBins[index]]++;
    }
    return 1 + 2 * static_cast<double>(pairs) / static_cast<double>(mUnsorted.size() + 1);
}

double CrowdMap::widened(double reach) const {
    const bool seesAll = 2 * reach * mBinsPerPixel.x >= static_cast<double>(mColumns) &&
                         2 * reach * mBinsPerPixel.y >= static_cast<double>(mRows);
    return seesAll ? std::numeric_limits<double>::infinity() : 2 * reach;
}

std::size_t CrowdMap::list(const Circle& circle, std::vector<AgentRef>& buffer, std::size_t first) const {
    // The square of the distance decides, unless the distance is within this margin of the reach. The margin is far
    // larger than the rounding errors at the points that are covered, and no two of those are `farthest` apart.
    constexpr double margin = 1.0 / 16384;
    constexpr double farthest = 1e10;
    const Point centre = circle.centre;
    const double half = std::min(circle.reach, farthest) + margin;
    const double inner = std::max(0.0, half - 2 * margin);
    const Point lap = mSpace.bounds().size();
    const bool mayWrap =
        mSpace.edges == Edges::Wrap && !(mIsInScene && Box{{half, half}, lap - Point{half, half}}.contains(centre));
    std::size_t count = first;
    const auto scan = [&](std::int64_t firstBin, std::int64_t endBin) {
        const std::span members(mMembers.data() + mStarts[static_cast<std::size_t>(firstBin)],
                                mMembers.data() + mStarts[static_cast<std::size_t>(endBin)]);
        if (buffer.size() < count + members.size()) {
            buffer.resize(2 * (count + members.size()));
        }
        AgentRef* const found = buffer.data();
        for (const Member& member : members) {
            const Point way = mayWrap ? shortened(member.position - centre, lap) : member.position - centre;
            const double square = way.x * way.x + way.y * way.y;
            bool isInside = square < inner * inner;
            if (isInside != (square <= half * half)) [[unlikely]] {
                isInside = distanceBetween(mSpace, centre, member.position) <= circle.reach;
            }
            // The loop does not branch on who is found, which cannot be predicted.
            found[count] = member.agent;
            count += static_cast<std::size_t>(isInside) &
                     static_cast<std::size_t>(std::bit_cast<std::uint64_t>(member.agent) !=
                                              std::bit_cast<std::uint64_t>(circle.except));
        }
    };
    const std::int64_t left = binAt(centre.x - half, mBinsPerPixel.x);
    const std::int64_t top = binAt(centre.y - half, mBinsPerPixel.y);
    const std::int64_t from = left & (mColumns - 1);
    const std::int64_t to = from + std::min(binAt(centre.x + half, mBinsPerPixel.x) - left + 1, mColumns);
    const std::int64_t bottom = std::min(binAt(centre.y + half, mBinsPerPixel.y), top + mRows - 1);
    for (std::int64_t row = top; row <= bottom; ++row) {
        const std::int64_t start = (row & (mRows - 1)) * mColumns;
        scan(start + from, start + std::min(to, mColumns));
        if (to > mColumns) {
            scan(start, start + to - mColumns);
        }
    }
    return count;
}

} // namespace mimica
