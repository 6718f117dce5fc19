#include "interpreter/analysis/net_analysis.h"

#include <numeric>
#include <set>

// In a coverability graph, each firing sequence follows a path, to a node that has the sequence's own tokens wherever
// it has no ω. So what no path can do, the net cannot do. The reverse holds only without ω.

namespace mimica {
namespace {

using Index = StateGraph::Index;
using EdgeLabel = StateGraph::Label;

/// How many real markings of an unbounded net are looked at for witnesses.
constexpr std::size_t nearestMarkings = 200'000;

/// Whether a node of the coverability graph matches a marking: they are equal wherever the node has no ω.
bool standsFor(const Marking& node, const Marking& marking) {
    return std::ranges::equal(node, marking,
                              [](std::int64_t one, std::int64_t real) { return one == omega || one == real; });
}

bool isDead(const StateGraph& graph, Index state) {
    return state < graph.expanded() && graph.firstEdgeOf(state) == graph.firstEdgeOf(state + 1);
}

/// For each transition, the other transitions that need tokens from a place that it takes tokens from.
std::vector<std::set<std::size_t>> victimsOf(const FiringRules& rules) {
    std::vector<std::vector<std::size_t>> needy(rules.initial().size());
    for (std::size_t transition = 0; transition < rules.transitionCount(); ++transition) {
        std::ranges::for_each(rules.needsOf(transition),
                              [&](const auto& need) { needy[need.place].push_back(transition); });
    }
    std::vector<std::set<std::size_t>> victims(rules.transitionCount());
    for (std::size_t transition = 0; transition < rules.transitionCount(); ++transition) {
        for (const auto& [place, tokens] : rules.changesOf(transition)) {
            if (tokens < 0) {
                victims[transition].insert(needy[place].begin(), needy[place].end());
            }
        }
        victims[transition].erase(transition);
    }
    return victims;
}

} // namespace

Task<NetAnalysis> NetAnalysis::of(Net net, SearchLimits limits) {
    NetAnalysis analysis(net);
    analysis.mGraph = co_await searchMarkings(analysis.mRules, Pumping::GivesOmega, limits);
    analysis.mComponents = co_await Components::findIn(*analysis.mGraph);
    co_await analysis.findBounds(limits);
    co_await analysis.findDeadlocks();
    co_await analysis.findDeadTransitions();
    co_await analysis.findLiveness();
    co_await analysis.findWaysBack();
    co_await analysis.findConflicts();
    co_return analysis;
}

Task<> NetAnalysis::findBounds(const SearchLimits& limits) {
    std::vector<Bound>& bounds = mFacts.bounds;
    bounds.resize(mRules.initial().size());
    std::int64_t mostInMarking = 0;
    Marking marking;
    for (Index state = 0; state < mGraph->size(); ++state) {
        co_await PauseNowAndThen(state);
        readMarking(mGraph->keyOf(state), marking);
        std::int64_t total = 0;
        for (std::size_t place = 0; place < marking.size(); ++place) {
            Bound& bound = bounds[place];
            bound = {std::min(bound.least, marking[place]), std::max(bound.most, marking[place]),
                     marking[place] > bound.most ? state : bound.fullest};
            total += marking[place] == omega ? 0 : marking[place];
        }
        mostInMarking = std::max(mostInMarking, total);
    }
    const auto fullest = std::ranges::max_element(bounds, {}, &Bound::most);
    const std::int64_t mostInPlace = fullest == bounds.end() ? 0 : fullest->most;
    if (mostInPlace == omega) {
        SearchLimits nearby = limits;
        nearby.states = std::min(limits.states, nearestMarkings);
        mNearest = co_await searchMarkings(mRules, Pumping::IsPlayedOut, nearby);
        Marking shown(bounds.size(), -1);
        for (Index state = 0; state < mNearest->size(); ++state) {
            readMarking(mNearest->keyOf(state), marking);
            for (std::size_t place = 0; place < marking.size(); ++place) {
                constexpr std::int64_t goodMany = 5;
                const bool isEnough = bounds[place].most == omega && shown[place] >= mRules.initial()[place] + goodMany;
                if (marking[place] > shown[place] && !isEnough) {
                    shown[place] = marking[place];
                    bounds[place].fullest = state;
                }
            }
        }
        mFacts.bounded = {false, mNearest->pathTo(fullest->fullest)};
    } else if (isExact()) {
        mFacts.bounded = {true, mGraph->pathTo(fullest == bounds.end() ? 0 : fullest->fullest)};
        mFacts.states = mGraph->size();
        mFacts.edges = mGraph->edgeCount();
        mFacts.mostInPlace = mostInPlace;
        mFacts.mostInMarking = mostInMarking;
    }
}

std::optional<FiringSequence> NetAnalysis::wayTo(const std::function<bool(Index)>& isWanted) const {
    std::vector<Index> nodes;
    for (Index state = 0; state < reached().size(); ++state) {
        Index node = mNearest && state > 0 ? mGraph->size() : state;
        if (mNearest && state > 0) {
            mGraph->forEachEdge(nodes[mNearest->parentOf(state)], [&](EdgeLabel label, Index target) {
                node = label == mNearest->labelInto(state) ? target : node;
            });
        }
        if (node < mGraph->size() && isWanted(node)) {
            return reached().pathTo(state);
        }
        if (mNearest) {
            nodes.push_back(node);
        }
    }
    return std::nullopt;
}

Task<> NetAnalysis::findDeadlocks() {
    NetVerdict& deadlock = mFacts.deadlock;
    std::uint64_t count = 0;
    for (Index state = 0; state < reached().size(); ++state) {
        co_await PauseNowAndThen(state);
        if (isDead(reached(), state) && count++ == 0) {
            deadlock = {true, reached().pathTo(state)};
        }
    }
    mFacts.deadMarkings = isExact() ? std::optional(count) : std::nullopt;
    // A node cannot be a deadlock if some transition is enabled without any token from an ω place.
    bool areAllSafe = mGraph->isComplete();
    Marking marking;
    for (Index node = 0; mNearest && !deadlock.holds && node < mGraph->size(); ++node) {
        readMarking(mGraph->keyOf(node), marking);
        std::ranges::replace(marking, omega, 0);
        bool isSafe = false;
        mGraph->forEachEdge(
            node, [&](EdgeLabel label, Index /*target*/) { isSafe = isSafe || mRules.isEnabled(marking, label); });
        areAllSafe = areAllSafe && isSafe;
        deadlock.holds = isDead(*mGraph, node) ? std::optional(true) : std::nullopt;
    }
    if (!deadlock.holds && areAllSafe) {
        deadlock.holds = false;
    }
}

Task<> NetAnalysis::findDeadTransitions() {
    std::vector<bool> fires(mRules.transitionCount());
    for (std::size_t edge = 0; edge < mGraph->edgeCount(); ++edge) {
        co_await PauseNowAndThen(edge);
        fires[mGraph->labelOf(edge)] = true;
    }
    NetVerdict& dead = mFacts.deadTransitions;
    for (std::size_t transition = 0; transition < fires.size(); ++transition) {
        if (!fires[transition]) {
            dead.transitions.push_back(transition);
        }
    }
    if (dead.transitions.empty() || mGraph->isComplete()) {
        dead.holds = !dead.transitions.empty();
    }
}

Task<> NetAnalysis::findLiveness() {
    std::vector<Index> sinks;
    std::vector<bool> fires(mRules.transitionCount());
    NetVerdict& live = mFacts.live;
    for (Index component = 0; component < mComponents.size(); ++component) {
        bool isSink = true;
        fires.assign(fires.size(), false);
        for (const Index state : mComponents.statesIn(component)) {
            co_await PauseNowAndThen(state);
            isSink = isSink && state < mGraph->expanded();
            mGraph->forEachEdge(state, [&](EdgeLabel label, Index target) {
                fires[label] = true;
                isSink = isSink && mComponents.of(target) == component;
            });
        }
        const auto missing = static_cast<std::size_t>(std::find(fires.begin(), fires.end(), false) - fires.begin());
        if (isSink && missing < fires.size() && live.transitions.empty()) {
            live.transitions = {missing};
        }
        if (isSink) {
            sinks.push_back(component);
        }
    }
    if (!live.transitions.empty()) {
        const std::function<bool(Index)> firesThere = [&](Index state) {
            bool does = false;
            mGraph->forEachEdge(
                state, [&](EdgeLabel label, Index /*target*/) { does = does || label == live.transitions[0]; });
            return does;
        };
        const std::vector<bool> canFire = co_await mComponents.thatMayReach(*mGraph, firesThere);
        live.holds = false;
        live.witness = wayTo([&](Index node) { return !canFire[mComponents.of(node)]; });
    } else if (mFacts.deadlock.holds == true && !fires.empty()) {
        live = {false, mFacts.deadlock.witness, {0}};
    } else if (isExact() || fires.empty()) {
        live.holds = true;
    }
    if (isExact() && sinks.size() == 1) {
        mFacts.homeMarkings = mComponents.statesIn(sinks[0]).size();
        mFacts.home = {true, wayTo([&](Index state) { return mComponents.of(state) == sinks[0]; })};
    } else if (sinks.size() > 1 && !mNearest) {
        mFacts.homeMarkings = 0;
        mFacts.home.holds = false;
    }
}

Task<> NetAnalysis::findWaysBack() {
    Marking marking;
    const std::function<bool(Index)> isStart = [&](Index node) {
        readMarking(mGraph->keyOf(node), marking);
        return standsFor(marking, mRules.initial());
    };
    const std::vector<bool> returns = co_await mComponents.thatMayReach(*mGraph, isStart);
    if (std::find(returns.begin(), returns.end(), false) != returns.end()) {
        mFacts.reversible = {false, wayTo([&](Index node) { return !returns[mComponents.of(node)]; })};
    } else if (isExact()) {
        mFacts.reversible.holds = true;
    } else if (mFacts.deadlock.witness && !mFacts.deadlock.witness->empty()) {
        mFacts.reversible = {false, mFacts.deadlock.witness};
    }
}

Task<> NetAnalysis::findConflicts() {
    const std::vector<std::set<std::size_t>> victims = victimsOf(mRules);
    const bool mayConflict = std::ranges::any_of(victims, [](const auto& some) { return !some.empty(); });
    NetVerdict& persistent = mFacts.persistent;
    Marking before;
    Marking after;
    for (Index state = 0; mayConflict && !persistent.holds && state < reached().expanded(); ++state) {
        co_await PauseNowAndThen(state);
        readMarking(reached().keyOf(state), before);
        reached().forEachEdge(state, [&](EdgeLabel fired, Index /*target*/) {
            after = before;
            mRules.fire(after, fired);
            for (const std::size_t victim : victims[fired]) {
                if (!persistent.holds && mRules.isEnabled(before, victim) && !mRules.isEnabled(after, victim)) {
                    persistent = {false, reached().pathTo(state), {fired, victim}};
                }
            }
        });
    }
    if (!persistent.holds && (isExact() || !mayConflict)) {
        persistent.holds = true;
    }
}

NetVerdict NetAnalysis::canReach(const Marking& marking) const {
    if (const std::optional<Index> state = reached().find(keyOf(marking))) {
        return {true, reached().pathTo(*state)};
    }
    Marking node;
    for (Index state = 0; mNearest && state < mGraph->size(); ++state) {
        readMarking(mGraph->keyOf(state), node);
        if (standsFor(node, marking)) {
            return {};
        }
    }
    return {mGraph->isComplete() ? std::optional(false) : std::nullopt};
}

} // namespace mimica
