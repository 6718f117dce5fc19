#pragma once

#include "interpreter/resolve/update_set.h"

namespace mimica {

/// Keeps solid characters apart while a step's firings are taken. Its subjects are entries of the update set.
class Solids {
public:
    /// A solid character that the firing on offer moves or creates.
    struct Mover {
        std::uint32_t entry;
        /// Where the firings taken before this one have left it; nothing for a newborn.
        std::optional<Point> from;
    };

    Solids(const Program& program, const State& state, const UpdateSet& updates)
        : mProgram(program), mState(state), mUpdates(updates) {}

    /// As it will be after the changes so far.
    [[nodiscard]] bool isSolid(std::uint32_t entry) const;
    /// Records that an entry may now end up at its destination. A claim that is rolled back does no harm.
    void claim(std::uint32_t entry);
    void clear();
    /// A solid character that `firing` would leave the mover newly overlapping, if any.
    [[nodiscard]] std::optional<AgentRef> obstacleOf(const Mover& mover, const Firing& firing) const;
    /// As much of `move`, from the mover's destination, as can be made before the first contact.
    [[nodiscard]] Point untilContact(const Mover& mover, Point move, const Firing& firing) const;

private:
    /// Visits, each obstacle near `path`, with the box that the mover's centre must stay out of.
    template <typename Visit>
    void forEachObstacle(const Mover& mover, const Box& path, const Firing& firing, const Visit& visit) const;
    [[nodiscard]] Point sizeOf(AgentRef agent) const { return mProgram.classes[agent.table].body.size; }
    [[nodiscard]] Point sizeAfter(std::uint32_t entry) const { return sizeOf({mUpdates.entry(entry).classAfter()}); }
    /// Whether `one`, at a place, overlaps `other` where that stood; both as the solids that they were, if they were.
    [[nodiscard]] bool overlapsOldPlace(AgentRef one, Point at, AgentRef other) const;

    const Program& mProgram;
    const State& mState;
    const UpdateSet& mUpdates;
    /// The entries that have claimed a place, and the places in that list by the cell they are bound for.
    std::vector<std::uint32_t> mClaims;
    SpatialIndex mClaimsByCell;
    Point mLargestClaim;
};

} // namespace mimica
