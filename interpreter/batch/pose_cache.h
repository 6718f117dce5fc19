#pragma once

#include "interpreter/batch/batch.h"
#include "interpreter/compile/stencil.h"

namespace mimica {

/// Where the agents of a batch stand and face, worked out once for all their rules, and what they see through stencils.
class PoseCache {
public:
    PoseCache(const StepView& view, const Batch& batch);

    /// By lane, the quarter turns of each; null unless all face along the grid.
    [[nodiscard]] const std::uint8_t* quarters();
    /// By lane.
    [[nodiscard]] const Rotation* rotations();

    /// Whether a search has a stencil, and these agents and all that it looks for stand on centres. The functions below
    /// need that.
    [[nodiscard]] bool canSee(const Term& search);
    /// How many others each of the agents finds.
    void count(const Term& search, Lanes agents, std::span<std::uint32_t> counts) const;
    /// Where none can find more than a few, all of one class: how many at most.
    [[nodiscard]] std::optional<std::uint32_t> mostFound(const Term& search) const;
    /// In that case, moves to the front the agents whose count has its bit set in `counts`, and returns their number.
    [[nodiscard]] std::size_t sift(const Term& search, std::span<Lane> agents, std::uint64_t counts) const;
    /// Appends whom one of them finds, and perhaps itself.
    void list(const Term& search, Lane agent, std::vector<AgentRef>& found) const;
    [[nodiscard]] bool looksBeyondEdge(const Stencil& stencil, Lane agent) const;

private:
    [[nodiscard]] bool locate();
    [[nodiscard]] std::size_t quarterOf(const Stencil& stencil, Lane agent) const {
        return stencil.turns ? mQuarters[agent] : 0;
    }
    /// Visits each cell that an agent sees, wherever it stands.
    template <typename Visit>
    void forEachCell(const Stencil& stencil, Lane agent, const Visit& visit) const;
    /// Passes `use` the quickest function that gives, for an agent, the sum of a tally over its stencil.
    template <typename Use>
    void withCounter(const Stencil& stencil, const Tally& tally, const Use& use) const;
    [[nodiscard]] bool findsItself(const Term& search) const;
    [[nodiscard]] std::uint32_t countAtEdge(const Stencil& stencil, Tally::Reader tally, Lane agent) const;

    const StepView& mView;
    const Batch& mBatch;
    std::span<const Spot> mSpots;
    std::span<const double> mAngles;
    std::optional<bool> mAreSquare;
    std::optional<bool> mAreCentred;
    std::vector<Rotation> mRotations;
    std::array<std::uint8_t, batchSize> mQuarters;
    /// The number of each one's cell, and how many cells lie between that and the nearest edge.
    std::array<std::uint32_t, batchSize> mCells;
    std::array<std::int16_t, batchSize> mClearances;
};

} // namespace mimica
