#include "interpreter/analysis/components.h"

#include <algorithm>

namespace mimica {

// Tarjan's algorithm, with a stack of its own: a path can be millions of states long.
Components::Components(const StateGraph& graph) : mComponents(graph.size()) {
    struct Visit {
        Index state;
        /// The place in `open` that it got, from 1.
        Index place;
        std::size_t edge;
    };
    constexpr Index closed = std::numeric_limits<Index>::max();
    // 0 for a state that has not been seen; else the lowest place in `open` that it is known to reach.
    std::vector<Index> lowest(graph.size());
    std::deque<Index> open;
    std::deque<Visit> path;
    mStates.reserve(graph.size());
    const auto enter = [&](Index state) {
        open.push_back(state);
        lowest[state] = static_cast<Index>(open.size());
        path.push_back({state, lowest[state], graph.firstEdgeOf(state)});
    };
    for (Index root = 0; root < graph.size(); ++root) {
        if (lowest[root] == 0) {
            enter(root);
        }
        while (!path.empty()) {
            Visit& visit = path.back();
            const std::size_t last = graph.firstEdgeOf(visit.state + 1);
            for (; visit.edge < last && lowest[graph.targetOf(visit.edge)] != 0; ++visit.edge) {
                lowest[visit.state] = std::min(lowest[visit.state], lowest[graph.targetOf(visit.edge)]);
            }
            if (visit.edge < last) {
                enter(graph.targetOf(visit.edge));
                continue;
            }
            if (lowest[visit.state] == visit.place) {
                for (; open.size() >= visit.place; open.pop_back()) {
                    lowest[open.back()] = closed;
                    mComponents[open.back()] = size();
                    mStates.push_back(open.back());
                }
                mEnds.push_back(static_cast<Index>(mStates.size()));
            }
            path.pop_back();
        }
    }
}

std::vector<bool> Components::thatMayReach(const StateGraph& graph, const std::function<bool(Index)>& wanted) const {
    std::vector<bool> reaches(size());
    for (Index component = 0; component < size(); ++component) {
        reaches[component] = std::ranges::any_of(statesIn(component), [&](Index state) {
            bool does = state >= graph.expanded() || wanted(state);
            graph.forEachEdge(state,
                              [&](StateGraph::Label /*label*/, Index target) { does = does || reaches[of(target)]; });
            return does;
        });
    }
    return reaches;
}

} // namespace mimica
