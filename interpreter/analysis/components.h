#pragma once

#include "interpreter/analysis/state_graph.h"

#include <span>

namespace mimica {

/// The strongly connected components of a graph: the sets of states that can all reach each other. They are numbered so
/// that no edge leads to a component with a higher number.
class Components {
public:
    using Index = StateGraph::Index;

    static Task<Components> findIn(const StateGraph& graph);

    [[nodiscard]] Index size() const { return static_cast<Index>(mEnds.size()); }
    [[nodiscard]] Index of(Index state) const { return mComponents[state]; }
    [[nodiscard]] std::span<const Index> statesIn(Index component) const {
        const Index first = component == 0 ? 0 : mEnds[component - 1];
        return std::span(mStates).subspan(first, mEnds[component] - first);
    }

    /// For each component, whether a `wanted` state can be reached from it. A state that was not expanded may lead
    /// anywhere, and so counts as wanted.
    Task<std::vector<bool>> thatMayReach(const StateGraph& graph, const std::function<bool(Index)>& wanted) const;

private:
    Task<> followTarjan(const StateGraph& graph);
    std::vector<Index> mComponents;
    /// All states, grouped by component. mEnds has the end of each group.
    std::vector<Index> mStates;
    std::vector<Index> mEnds;
};

} // namespace mimica
