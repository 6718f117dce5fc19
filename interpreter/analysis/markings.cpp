#include "interpreter/analysis/markings.h"

#include "interpreter/analysis/varint.h"

namespace mimica {
namespace {

using Index = StateGraph::Index;

void writeMarking(const Marking& marking, std::string& key) {
    // Nearly always, each place takes one byte.
    key.resize(marking.size());
    std::int64_t most = 0;
    std::ranges::transform(marking, key.begin(), [&most](std::int64_t tokens) {
        most = std::max(most, tokens);
        return static_cast<char>(static_cast<std::uint64_t>(tokens) + 1);
    });
    if (most < 0x7f) {
        return;
    }
    key.clear();
    for (const std::int64_t tokens : marking) {
        varint::put(key, tokens == omega ? 0 : static_cast<std::uint64_t>(tokens) + 1);
    }
}

/// Looks for a positive weight for each place, such that no firing raises the total weight of the tokens. If it
/// succeeds, no marking can strictly cover an earlier one, so none needs comparing with its ancestors. It may return
/// false even though such weights exist.
bool neverGainsWeight(const FiringRules& rules) {
    constexpr int rounds = 200;
    constexpr std::int64_t heaviest = 100'000;
    std::vector<std::int64_t> weights(rules.initial().size(), 1);
    for (int round = 0; round < rounds; ++round) {
        bool holds = true;
        for (std::size_t transition = 0; transition < rules.transitionCount(); ++transition) {
            std::int64_t gain = 0;
            const FiringRules::Flow* lightest = nullptr;
            for (const FiringRules::Flow& change : rules.changesOf(transition)) {
                gain += weights[change.place] * change.tokens;
                if (change.tokens < 0 && (lightest == nullptr || weights[change.place] < weights[lightest->place])) {
                    lightest = &change;
                }
            }
            if (gain > 0) {
                holds = false;
                if (lightest == nullptr ||
                    (weights[lightest->place] += (gain - 1) / -lightest->tokens + 1) > heaviest) {
                    return false;
                }
            }
        }
        if (holds) {
            return true;
        }
    }
    return false;
}

class MarkingExpander {
public:
    MarkingExpander(const FiringRules& rules, bool pumps) : mRules(&rules), mPumps(pumps) {}

    void operator()(const StateGraph& graph, std::optional<Index> state, Successors& found) {
        if (!state) {
            found.add(0, keyOf(mRules->initial()));
            return;
        }
        readMarking(graph.keyOf(*state), mMarking);
        for (std::size_t transition = 0; transition < mRules->transitionCount(); ++transition) {
            if (!mRules->isEnabled(mMarking, transition)) {
                continue;
            }
            const auto label = static_cast<StateGraph::Label>(transition);
            mRules->fire(mMarking, transition);
            writeMarking(mMarking, mKey);
            if (const std::optional<Index> known = mPumps ? graph.find(mKey) : std::nullopt) {
                found.add(label, *known);
            } else {
                if (mPumps) {
                    pump(graph, *state);
                }
                found.add(label, mKey);
            }
            mRules->fire(mMarking, transition, -1);
        }
        // With thousands of transitions, one round of the search could exceed the limits by itself, so check them here.
        constexpr std::size_t manyBytes = 10'000;
        if (mKey.size() * mRules->transitionCount() > manyBytes) {
            static_cast<void>(found.goesOn());
        }
    }

private:
    /// Gives ω to each place that has gained since a marking that the new one covers.
    void pump(const StateGraph& graph, Index from) {
        mPumped = mMarking;
        for (Index ancestor = from;; ancestor = graph.parentOf(ancestor)) {
            std::string_view key = graph.keyOf(ancestor);
            const bool covers = std::ranges::all_of(mPumped, [&key](std::int64_t tokens) {
                const std::uint64_t earlier = varint::take(key);
                return tokens == omega || earlier <= static_cast<std::uint64_t>(tokens) + 1;
            });
            if (covers) {
                readMarking(graph.keyOf(ancestor), mEarlier);
                std::ranges::transform(mPumped, mEarlier, mPumped.begin(),
                                       [](std::int64_t now, std::int64_t then) { return now > then ? omega : now; });
            }
            if (ancestor == 0) {
                writeMarking(mPumped, mKey);
                return;
            }
        }
    }

    const FiringRules* mRules;
    bool mPumps;
    // Scratch buffers, reused to avoid allocation.
    Marking mMarking;
    Marking mPumped;
    Marking mEarlier;
    std::string mKey;
};

} // namespace

std::string keyOf(const Marking& marking) {
    std::string key;
    writeMarking(marking, key);
    return key;
}

void readMarking(std::string_view key, Marking& marking) {
    marking.clear();
    while (!key.empty()) {
        const std::uint64_t stored = varint::take(key);
        marking.push_back(stored == 0 ? omega : static_cast<std::int64_t>(stored - 1));
    }
}

Task<std::unique_ptr<StateGraph>> searchMarkings(const FiringRules& rules, Pumping pumping,
                                                 const SearchLimits& limits) {
    const bool pumps = pumping == Pumping::GivesOmega && !neverGainsWeight(rules);
    return StateGraph::search([&rules, pumps] { return MarkingExpander(rules, pumps); }, limits);
}

} // namespace mimica
