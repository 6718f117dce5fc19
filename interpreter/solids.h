#pragma once

#include "interpreter/update_set.h"

#include <unordered_map>

namespace mimica {

/// Keeps solid characters apart while a step's firings are taken. Its subjects are entries of the update set.
class Solids {
public:
    Solids(const Program& program, const State& state, const UpdateSet& updates)
        : mProgram(program), mState(state), mUpdates(updates) {}

    [[nodiscard]] bool isSolid(std::uint32_t entry) const;
    /// Records that an entry may now end up at its destination. A claim that is rolled back does no harm.
    void claim(std::uint32_t entry);
    /// Whether `firing` would leave the entry newly overlapping another solid character.
    [[nodiscard]] bool collides(std::uint32_t entry, const Firing& firing) const;
    /// As much of `move`, from the entry's destination, as can be made before the first contact.
    [[nodiscard]] Point untilContact(std::uint32_t entry, Point move, const Firing& firing) const;

private:
    /// Visits, for each obstacle near `path`, the box that the entry's centre must stay out of.
    template <typename Visit>
    void forEachObstacle(std::uint32_t entry, const Box& path, const Firing& firing, const Visit& visit) const;
    [[nodiscard]] Point sizeOf(AgentRef agent) const { return mProgram.classes[agent.table].body.size; }
    [[nodiscard]] bool overlappedBefore(AgentRef one, AgentRef other) const;

    const Program& mProgram;
    const State& mState;
    const UpdateSet& mUpdates;
    /// Entries by the key of the cell they are bound for.
    std::unordered_multimap<std::uint32_t, std::uint32_t> mClaims;
    Point mLargestClaim;
};

} // namespace mimica
