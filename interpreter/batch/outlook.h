#pragma once

#include "interpreter/batch/batch.h"
#include "interpreter/batch/stencil.h"

namespace mimica {

/// Where the agents of a batch stand and face, worked out once for all their rules, and what they see through stencils.
class Outlook {
public:
    Outlook(const StepView& view, const Batch& batch);

    /// By lane, the quarter turns of each; null unless all face along the grid.
    [[nodiscard]] const std::uint8_t* quarters();
    /// By lane.
    [[nodiscard]] const Rotation* rotations();

    /// Whether a search has a stencil, and these agents and all that it looks for stand on centres. The functions below
    /// need that.
    [[nodiscard]] bool canSee(const Term& search);
    /// How many others each of the agents finds.
    void count(const Term& search, Lanes agents, std::span<std::uint32_t> counts) const;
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
    template <bool Turns>
    void addUp(const Stencil& stencil, const Tally& tally, Lanes agents, std::span<std::uint32_t> counts) const;
    /// `sum` is given an agent's cell in the tally and its quarter turns, where its area is clear of the edges.
    template <bool Turns, typename Sum>
    void addEach(const Stencil& stencil, const std::uint8_t* tally, Lanes agents, std::span<std::uint32_t> counts,
                 const Sum& sum) const;
    [[nodiscard]] std::uint32_t countAtEdge(const Stencil& stencil, const std::uint8_t* tally, Lane agent) const;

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
