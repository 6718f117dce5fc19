#include "interpreter/analysis/synchronic_distance.h"

#include "interpreter/analysis/varint.h"

namespace mimica {
namespace {

using Index = StateGraph::Index;
using EdgeLabel = StateGraph::Label;
/// What firing a transition adds to the lead of one transition over the other: 1, -1 or 0.
using Gain = std::function<std::int64_t(EdgeLabel)>;

/// Gives each state of a component its lead relative to the component's first state. Returns false if a cycle gains or
/// loses, since the lead is then unbounded.
bool level(const StateGraph& graph, const Components& components, Index component, const Gain& gainOf,
           std::vector<std::optional<std::int32_t>>& leads) {
    bool isLevel = true;
    std::vector<Index> open{components.statesIn(component).front()};
    leads[open.front()] = 0;
    while (isLevel && !open.empty()) {
        const Index state = open.back();
        open.pop_back();
        graph.forEachEdge(state, [&](EdgeLabel label, Index target) {
            const auto lead = static_cast<std::int32_t>(leads[state].value_or(0) + gainOf(label));
            if (components.of(target) == component && !leads[target]) {
                leads[target] = lead;
                open.push_back(target);
            }
            isLevel = isLevel && (components.of(target) != component || leads[target] == lead);
        });
    }
    return isLevel;
}

/// The greatest gain or loss along any path, or ω if there is no limit.
std::int64_t greatestLead(const StateGraph& graph, const Components& components, const Gain& gainOf) {
    std::vector<std::optional<std::int32_t>> leads(graph.size());
    for (Index component = 0; component < components.size(); ++component) {
        if (!level(graph, components, component, gainOf, leads)) {
            return omega;
        }
    }
    std::int64_t greatest = 0;
    for (const std::int64_t sign : {1, -1}) {
        const auto leadOf = [&](Index state) { return sign * leads[state].value_or(0); };
        // For each component, the greatest gain along a path from its first state.
        std::vector<std::int64_t> best(components.size());
        for (Index component = 0; component < components.size(); ++component) {
            std::int64_t lowest = 0;
            for (const Index state : components.statesIn(component)) {
                lowest = std::min(lowest, leadOf(state));
                best[component] = std::max(best[component], leadOf(state));
                graph.forEachEdge(state, [&](EdgeLabel label, Index target) {
                    best[component] = std::max(best[component], leadOf(state) + sign * gainOf(label) - leadOf(target) +
                                                                    best[components.of(target)]);
                });
            }
            greatest = std::max(greatest, best[component] - lowest);
        }
    }
    return greatest;
}

/// Finds a shortest firing sequence in which either transition gets `wanted` firings ahead. It searches the real
/// markings, each paired with how far each transition has got ahead since it last had no lead.
Task<std::optional<FiringSequence>> wayToLead(const StateGraph& markings, const Gain& gainOf, std::int64_t wanted,
                                              const SearchLimits& limits) {
    const auto expand = [&](const StateGraph& graph, std::optional<Index> state, Successors& found) {
        const auto add = [&](EdgeLabel label, Index marking, std::int64_t ahead, std::int64_t behind) {
            std::string key;
            for (const std::int64_t number : {std::int64_t{marking}, ahead, behind}) {
                varint::put(key, static_cast<std::uint64_t>(std::max<std::int64_t>(number, 0)));
            }
            found.add(label, key, std::max(ahead, behind) >= wanted);
        };
        if (!state) {
            add(0, 0, 0, 0);
            return;
        }
        std::string_view key = graph.keyOf(*state);
        const auto marking = static_cast<Index>(varint::take(key));
        const auto ahead = static_cast<std::int64_t>(varint::take(key));
        const auto behind = static_cast<std::int64_t>(varint::take(key));
        markings.forEachEdge(marking, [&](EdgeLabel label, Index target) {
            add(label, target, ahead + gainOf(label), behind - gainOf(label));
        });
    };
    Task<std::unique_ptr<StateGraph>> search = StateGraph::search([&] { return expand; }, limits, false);
    const std::unique_ptr<StateGraph> graph = co_await search;
    const std::optional<Index> goal = graph->goal();
    co_return goal ? std::optional(graph->pathTo(*goal)) : std::nullopt;
}

} // namespace

Task<SynchronicDistance> synchronicDistance(const NetAnalysis& analysis, std::size_t one, std::size_t other,
                                            SearchLimits limits) {
    const Gain gainOf = [=](EdgeLabel label) { return (label == one ? 1 : 0) - (label == other ? 1 : 0); };
    const StateGraph& reached = analysis.reached();
    const bool isBounded = &reached == &analysis.graph();
    const std::int64_t seen = isBounded ? greatestLead(reached, analysis.components(), gainOf)
                                        : greatestLead(reached, Components::findIn(reached).finish(), gainOf);
    // No sequence gains more than its path through the coverability graph.
    const bool isSure =
        seen == omega || (analysis.graph().isComplete() &&
                          (isBounded || seen == greatestLead(analysis.graph(), analysis.components(), gainOf)));
    constexpr std::int64_t aFew = 3;
    SynchronicDistance found;
    if (isSure) {
        found.distance = seen;
        const std::int64_t lead = seen == omega ? aFew : seen;
        found.witness = co_await wayToLead(reached, gainOf, lead, limits);
    }
    co_return found;
}

} // namespace mimica
