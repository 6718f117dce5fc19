#pragma once

#include "interpreter/batch/batch.h"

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
        AgentId actor;
        std::uint32_t order;
        /// Where it stands; None for a newborn.
        Spot from;
        /// The cell, until decide() makes it the place in mContests.
        std::uint32_t contest;
        Fate* fate;
    };

    struct Contest {
        static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

        std::uint32_t cell = none;
        /// Into mContenders; none where the arbiter decides.
        std::uint32_t leader = none;
    };

    /// Lists the cells that a firing's solids may reach into, and tells whether that could be known.
    [[nodiscard]] bool reserveCells(const StepView& view, std::span<const Effect> effects);
    void mark(std::span<const std::uint32_t> cells);
    [[nodiscard]] bool isContested(std::uint32_t cell) const {
        return (mMarks[cell / 32] >> (cell % 32 * 2) & 2U) != 0;
    }
    void listContenders(const StepView& view, const Batch& batch, const Volley& volley);
    /// The place of a cell's contest, and whether it is new.
    [[nodiscard]] std::pair<std::uint32_t, bool> contestFor(std::uint32_t cell);
    void decide();

    /// Two bits for each cell: claimed, and claimed again.
    std::vector<std::uint64_t> mMarks;
    std::vector<std::uint32_t> mReserved;
    std::vector<Contender> mContenders;
    /// A hash table by cell.
    std::vector<Contest> mContests;
};

} // namespace mimica
