#pragma once

#include "interpreter/analysis/components.h"
#include "interpreter/analysis/markings.h"

namespace mimica {

/// Transitions, by index, that can fire in this order from the initial marking.
using FiringSequence = std::vector<StateGraph::Label>;

/// An answer about a net.
struct NetVerdict {
    /// None where it cannot be decided.
    std::optional<bool> holds;
    /// A shortest sequence that shows it, where one can and was found.
    std::optional<FiringSequence> witness;
    /// The transitions that it is about.
    std::vector<std::size_t> transitions;
};

/// All that is known of a net's behaviour. Events play no part: any transition that is enabled may fire. Once made, it
/// never changes, so any thread can ask it.
class NetAnalysis {
public:
    using Index = StateGraph::Index;

    struct Bound {
        /// The fewest and the most tokens that were seen; ω where there is no most.
        std::int64_t least = omega;
        std::int64_t most = 0;
        /// A marking of reached() that has the most, or where there is no most, a good many.
        Index fullest = 0;
    };

    struct Facts {
        /// None where infinite or unknown.
        std::optional<std::uint64_t> states;
        std::optional<std::uint64_t> edges;
        std::optional<std::int64_t> mostInPlace;
        std::optional<std::int64_t> mostInMarking;
        std::optional<std::uint64_t> deadMarkings;
        /// The markings that can be reached from every marking.
        std::optional<std::uint64_t> homeMarkings;
        /// By place. They are final where the graph is complete.
        std::vector<Bound> bounds;
        NetVerdict bounded;
        NetVerdict deadlock;
        /// It holds where there are any.
        NetVerdict deadTransitions;
        /// Against it: a marking from which a transition can never fire again.
        NetVerdict live;
        /// Against it: a marking from which there is no way back.
        NetVerdict reversible;
        /// Whether there is a home marking.
        NetVerdict home;
        /// Against it: a marking in which the first of two transitions disables the second.
        NetVerdict persistent;
    };

    /// The net must be sound.
    NetAnalysis(const Net& net, const SearchLimits& limits);

    [[nodiscard]] const TokenRules& rules() const { return mRules; }
    [[nodiscard]] const Facts& facts() const { return mFacts; }
    /// The coverability graph.
    [[nodiscard]] const StateGraph& graph() const { return *mGraph; }
    [[nodiscard]] const Components& components() const { return mComponents; }
    /// Markings that are really reached: the same, or for an unbounded net, the nearest to the start.
    [[nodiscard]] const StateGraph& reached() const { return mNearest ? *mNearest : *mGraph; }

    [[nodiscard]] NetVerdict canReach(const Marking& marking) const;

private:
    /// Whether the graph holds every marking, and no ω.
    [[nodiscard]] bool isExact() const { return !mNearest && mGraph->isComplete(); }
    void findBounds(const SearchLimits& limits);
    void findDeadlocks();
    void findDeadTransitions();
    void findLiveness();
    void findWaysBack();
    void findConflicts();
    /// A shortest sequence to a real marking whose node in the graph passes a test.
    [[nodiscard]] std::optional<FiringSequence> wayTo(const std::function<bool(Index)>& isWanted) const;

    TokenRules mRules;
    std::unique_ptr<StateGraph> mGraph;
    Components mComponents;
    std::unique_ptr<StateGraph> mNearest;
    Facts mFacts;
};

} // namespace mimica
