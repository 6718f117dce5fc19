#pragma once

#include "interpreter/resolve/update_set.h"

namespace mimica {

/// Keeps solid characters apart while a step's firings are taken. It refers to characters by their UpdateSet entries.
class Solids {
public:
    /// A solid character that the firing on offer moves or creates.
    struct Mover {
        std::uint32_t entry;
        /// Where the firings taken so far have left the character, or std::nullopt for a newborn.
        std::optional<Point> from;
    };

    Solids(const Program& program, const State& state, const UpdateSet& updates)
        : mProgram(program), mState(state), mUpdates(updates) {}

    /// Whether the entry's character is solid, after any change of class so far.
    [[nodiscard]] bool isSolid(std::uint32_t entry) const;
    /// Records that an entry may end up at its current destination. A claim whose firing is rolled back is harmless.
    void claim(std::uint32_t entry);
    void clear();
    /// A solid character that `firing` would leave the mover newly overlapping, if any.
    [[nodiscard]] std::optional<AgentRef> obstacleOf(const Mover& mover, const Firing& firing) const;
    /// As much of `move`, from the mover's destination, as can be made before the first contact.
    [[nodiscard]] Point untilContact(const Mover& mover, Point move, const Firing& firing) const;

private:
    /// Visits each obstacle near `path`, with the box that the mover's centre must stay out of.
    template <typename Visit>
    void forEachObstacle(const Mover& mover, const Box& path, const Firing& firing, const Visit& visit) const;
    [[nodiscard]] Point sizeOf(AgentRef agent) const { return mProgram.classes[agent.table].body.size; }
    [[nodiscard]] Point sizeAfter(std::uint32_t entry) const { return sizeOf({mUpdates.entry(entry).classAfter()}); }
    /// Whether `one`, placed at `at`, overlaps the old position of `other`. Both are taken with their old classes, and
    /// the result is false unless both of those are solid.
    [[nodiscard]] bool overlapsOldPlace(AgentRef one, Point at, AgentRef other) const;

    const Program& mProgram;
    const State& mState;
    const UpdateSet& mUpdates;
    /// The entries that have claimed a place, and an index into that list by destination cell.
    std::vector<std::uint32_t> mClaims;
    SpatialIndex mClaimsByCell;
    Point mLargestClaim;
};

} // namespace mimica
