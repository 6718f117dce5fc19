#pragma once

#include "interpreter/batch/batch.h"
#include "interpreter/batch/marks.h"

namespace mimica {

/// Settles which of the solids that volleys send to the same cell gets it. Only those are ranked.
class CellClaims {
public:
    /// Drops the firings that lose. Those that may meet a solid placed by one of `others`, which the arbiter is to
    /// hear, are referred instead.
    void settle(const StepView& view, std::span<Batch> batches, std::span<const Proposals* const> others);

private:
    struct Contender {
        double rank;
        /// The cell, until decide() makes it the place in mContests.
        std::uint32_t contest;
        /// Where it stands; None for a newborn.
        Spot from;
        AgentId actor;
        Fate* fate;
    };

    struct Contest {
        static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

        std::uint32_t cell = none;
        /// Into mContenders.
        std::uint32_t leader = none;
        /// The leader's; below 0 where the arbiter decides.
        double rank = 1;
    };

    /// Lists the cells that a firing's solids may reach into, and tells whether that could be known.
    [[nodiscard]] bool reserveCells(const StepView& view, std::span<const Effect> effects);
    void listContenders(const StepView& view, const Batch& batch, const FiringBatch& volley);
    /// The place of a cell's contest, which is made if need be.
    [[nodiscard]] std::uint32_t contestFor(std::uint32_t cell);
    void decide();

    Marks mMarks;
    std::vector<std::uint32_t> mReserved;
    /// Those of one agent are in its order of priority.
    std::vector<Contender> mContenders;
    /// A hash table by cell.
    std::vector<Contest> mContests;
};

} // namespace mimica
