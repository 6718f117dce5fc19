#include "interpreter/analysis/components.h"

#include <algorithm>
#include <numeric>

namespace mimica {
namespace {

/// A quick test for a single component: whether a few sweeps show that every state leads back to the only start. That
/// holds for most live nets, and sweeps read memory in order, which Tarjan's algorithm does not.
Task<bool> isSeenToBeOne(const StateGraph& graph) {
    using Index = StateGraph::Index;
    if (graph.size() < 2 || !graph.isComplete() || graph.parentOf(1) != 0) {
        co_return false;
    }
    constexpr int mostSweeps = 24;
    std::vector<bool> returns(graph.size());
    returns[0] = true;
    Index left = graph.size() - 1;
    for (int sweep = 0; sweep < mostSweeps && left > 0; ++sweep) {
        const Index before = left;
        for (Index count = 1; count < graph.size(); ++count) {
            co_await PauseNowAndThen(count);
            const Index state = sweep % 2 == 0 ? graph.size() - count : count;
            if (returns[state]) {
                continue;
            }
            for (std::size_t edge = graph.firstEdgeOf(state), last = graph.firstEdgeOf(state + 1); edge < last;
                 ++edge) {
                if (returns[graph.targetOf(edge)]) {
                    returns[state] = true;
                    --left;
                    break;
                }
            }
        }
        if (left == before) {
            break;
        }
    }
    co_return left == 0;
}

} // namespace

Task<Components> Components::findIn(const StateGraph& graph) {
    Components found;
    found.mComponents.resize(graph.size());
    const bool isOne = co_await isSeenToBeOne(graph);
    if (isOne) {
        found.mStates.resize(graph.size());
        std::iota(found.mStates.begin(), found.mStates.end(), 0);
        found.mEnds.push_back(graph.size());
    } else {
        co_await found.followTarjan(graph);
    }
    co_return found;
}

// Tarjan's algorithm, with an explicit stack because a path can be millions of states long.
Task<> Components::followTarjan(const StateGraph& graph) {
    struct Visit {
        Index state;
        /// The state's position in `open`, counted from 1.
        Index place;
        std::size_t edge;
    };
    constexpr Index closed = std::numeric_limits<Index>::max();
    // For each state, the lowest position in `open` that it is known to reach, or 0 if it has not been seen.
    std::vector<Index> lowest(graph.size());
    std::deque<Index> open;
    std::deque<Visit> path;
    mStates.reserve(graph.size());
    const auto enter = [&](Index state) {
        open.push_back(state);
        lowest[state] = static_cast<Index>(open.size());
        path.push_back({state, lowest[state], graph.firstEdgeOf(state)});
    };
    std::uint64_t round = 0;
    for (Index root = 0; root < graph.size(); ++root) {
        if (lowest[root] == 0) {
            enter(root);
        }
        while (!path.empty()) {
            co_await PauseNowAndThen(++round);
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

Task<std::vector<bool>> Components::thatMayReach(const StateGraph& graph,
                                                 const std::function<bool(Index)>& wanted) const {
    std::vector<bool> reaches(size());
    for (Index component = 0; component < size(); ++component) {
        bool does = false;
        for (const Index state : statesIn(component)) {
            co_await PauseNowAndThen(state);
            does = state >= graph.expanded() || wanted(state);
            graph.forEachEdge(state,
                              [&](StateGraph::Label /*label*/, Index target) { does = does || reaches[of(target)]; });
            if (does) {
                break;
            }
        }
        reaches[component] = does;
    }
    co_return reaches;
}

} // namespace mimica
