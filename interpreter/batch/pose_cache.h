#pragma once

#include "interpreter/batch/batch.h"
#include "interpreter/compile/stencil.h"

namespace mimica {

/// Caches the cells and rotations of a batch's agents for all their rules, and answers searches that have a Stencil.
class PoseCache {
public:
    PoseCache(const StepView& view, const Batch& batch);

    /// Each lane's rotation in quarter turns, or null unless all agents face along the grid.
    [[nodiscard]] const std::uint8_t* quarters();
    /// Each lane's rotation.
    [[nodiscard]] const Rotation* rotations();

    /// Whether a search has a usable stencil, and both the batch's agents and the agents sought stand on cell centres.
    /// The functions below require this.
    [[nodiscard]] bool canUseStencil(const Term& search);
    /// Counts how many other agents the search finds for each of `agents`.
    void count(const Term& search, Lanes agents, std::span<std::uint32_t> counts) const;
    /// An upper bound on how many agents the search finds. Returns std::nullopt unless the bound is small and exactly
    /// one of the tables searched has agents.
    [[nodiscard]] std::optional<std::uint32_t> mostFound(const Term& search) const;
    /// Moves to the front the agents that find n others, where bit n of `counts` is set, and returns their number. It
    /// requires that mostFound() has a value.
    [[nodiscard]] std::size_t filter(const Term& search, std::span<Lane> agents, std::uint64_t counts) const;
    /// Appends the agents that the search finds for one agent. They may include that agent itself.
    void list(const Term& search, Lane agent, std::vector<AgentRef>& found) const;
    [[nodiscard]] bool looksBeyondEdge(const Stencil& stencil, Lane agent) const;

private:
    [[nodiscard]] bool locate();
    [[nodiscard]] std::size_t quarterOf(const Stencil& stencil, Lane agent) const {
        return stencil.turns ? mQuarters[agent] : 0;
    }
    /// Visits each cell of an agent's stencil. Unlike the fast paths, this also works near an edge.
    template <typename Visit>
    void forEachCell(const Stencil& stencil, Lane agent, const Visit& visit) const;
    /// Calls `use` with the quickest function that sums the cell counts over an agent's stencil.
    template <typename Use>
    void withCounter(const Stencil& stencil, const CellCounts& cellCounts, const Use& use) const;
    [[nodiscard]] bool findsItself(const Term& search) const;
    [[nodiscard]] std::uint32_t countAtEdge(const Stencil& stencil, CellCounts::Reader cellCounts, Lane agent) const;

    const StepView& mView;
    const Batch& mBatch;
    std::span<const CentredCell> mCentredCells;
    std::span<const double> mAngles;
    std::optional<bool> mAreSquare;
    std::optional<bool> mAreCentred;
    std::vector<Rotation> mRotations;
    std::array<std::uint8_t, batchSize> mQuarters;
    /// For each lane, the number of its cell, and how many cells lie between that cell and the nearest edge.
    std::array<std::uint32_t, batchSize> mCells;
    std::array<std::int16_t, batchSize> mClearances;
};

} // namespace mimica
