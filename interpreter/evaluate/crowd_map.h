#pragma once

#include "interpreter/compile/program.h"

namespace mimica {

/// The agents of a class and its subclasses, sorted into bins by where they stand. The bins suit how dense the agents
/// are, whatever the size of a cell, and a row of bins lies together in memory. So it is quicker to search than a
/// SpatialIndex, but it must be filled again after any change.
///
/// The grid of bins repeats over the plane. That serves both edges that wrap, and clumps that lie far apart.
class CrowdMap {
public:
    void fill(const std::vector<std::uint32_t>& family, const State& state);

    /// Whether the map can be searched, which is so unless an agent has strayed absurdly far.
    [[nodiscard]] bool isUsable() const { return mIsUsable; }
    /// Whether a point may be the centre of a Circle. Its distance to any agent of a usable map is then a number.
    [[nodiscard]] static bool covers(Point point) { return std::abs(point.x) < 1e9 && std::abs(point.y) < 1e9; }

    /// Asks for the agents whose Distance from `centre` is at most `reach`, except one.
    struct Circle {
        Point centre;
        double reach;
        AgentRef except;
    };

    /// Writes the agents in a circle to `buffer`, in no particular order, from index `first` on. Returns the index at
    /// which they end. The buffer grows as needed, and may be left longer than that.
    [[nodiscard]] std::size_t list(const Circle& circle, std::vector<AgentRef>& buffer, std::size_t first = 0) const;

    /// A search for the nearest agent starts with this reach, and widens it until somebody fits.
    [[nodiscard]] double firstReach() const { return 1 / std::sqrt(mBinsPerPixel.x * mBinsPerPixel.y); }
    /// The next reach to try. It is infinite once every bin would be looked at anyway.
    [[nodiscard]] double widened(double reach) const;

private:
    struct Member {
        Point position;
        AgentRef agent;
    };

    /// Chooses two to four bins for each agent, to cover an area of this size once.
    void divide(Point size);
    /// Counts the agents in each bin, and returns how many are in the bin of the average agent.
    double countBins();

    Space mSpace;
    /// Whether no agent is outside the scene.
    bool mIsInScene = false;
    bool mIsUsable = false;
    /// Both are powers of two.
    std::int64_t mColumns = 1;
    std::int64_t mRows = 1;
    Point mBinsPerPixel;
    std::vector<Member> mMembers;
    /// Where each bin starts in `mMembers`, and then where the last one ends.
    std::vector<std::uint32_t> mStarts;
    // These two are used only while filling.
    std::vector<Member> mUnsorted;
    std::vector<std::uint32_t> mBins;
};

} // namespace mimica
