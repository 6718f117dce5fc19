#pragma once

#include "interpreter/batch/batch.h"
#include "interpreter/batch/repeat_detector.h"

namespace mimica {

/// Decides which solid gets a cell that several batched firings claim. Only the contenders for such cells are ranked.
class CellClaims {
public:
    /// Drops the firings that lose their cell. `others` are the proposals that go to the arbiter; a firing whose solid
    /// may meet a solid placed by one of them is referred to the arbiter too.
    void settle(const StepView& view, std::span<Batch> batches, std::span<const Proposals* const> others);

private:
    struct Contender {
        double rank;
        /// The number of the claimed cell, until decide() replaces it with an index into mContests.
        std::uint32_t contest;
        /// The cell that the solid comes from, or CentredCell::None for a newborn.
        CentredCell from;
        AgentId actor;
        FiringStatus* status;
    };

    struct Contest {
        static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

        std::uint32_t cell = none;
        /// The index in mContenders of the best contender so far.
        std::uint32_t leader = none;
        /// The leader's rank. It is below 0 if the arbiter decides about this cell.
        double rank = 1;
    };

    /// Adds to mReserved the cells that a firing's solids may reach into. Returns false if they cannot be known.
    [[nodiscard]] bool reserveCells(const StepView& view, std::span<const Effect> effects);
    void listContenders(const StepView& view, const Batch& batch, const FiringBatch& firingBatch);
    /// The index of a cell's contest in mContests. The contest is made if need be.
    [[nodiscard]] std::uint32_t contestFor(std::uint32_t cell);
    void decide();

    RepeatDetector mRepeatedCells;
    std::vector<std::uint32_t> mReserved;
    /// The contenders of one agent are in its order of priority.
    std::vector<Contender> mContenders;
    /// An open-addressing hash table, keyed by cell number.
    std::vector<Contest> mContests;
};

} // namespace mimica
