#pragma once

#include "interpreter/analysis/components.h"
#include "interpreter/analysis/markings.h"

namespace mimica {

/// Transitions, by index, that can fire in this order from the initial marking.
using FiringSequence = std::vector<StateGraph::Label>;

/// An answer about a net.
struct NetVerdict {
    /// The answer, or std::nullopt if it cannot be decided.
    std::optional<bool> holds;
    /// A shortest firing sequence that demonstrates the answer, if there is one and it was found.
    std::optional<FiringSequence> witness;
    /// The transitions that the answer is about.
    std::vector<std::size_t> transitions;
};

/// Analyses the behaviour of a Petri net. Events play no part: any enabled transition may fire. The object never
/// changes once it is made, so any thread can read it.
class NetAnalysis {
public:
    using Index = StateGraph::Index;

    struct Bound {
        /// The fewest and the most tokens seen on a place. `most` is ω if the place is unbounded.
        std::int64_t least = omega;
        std::int64_t most = 0;
        /// A marking of reached() with the most tokens on the place or, if it is unbounded, with several more than at
        /// the start.
        Index fullest = 0;
    };

    struct Facts {
        /// These counts are std::nullopt if they are infinite or unknown.
        std::optional<std::uint64_t> states;
        std::optional<std::uint64_t> edges;
        std::optional<std::int64_t> mostInPlace;
        std::optional<std::int64_t> mostInMarking;
        std::optional<std::uint64_t> deadMarkings;
        /// The number of markings that can be reached from every marking.
        std::optional<std::uint64_t> homeMarkings;
        /// The bounds of each place. They are final if the graph is complete.
        std::vector<Bound> bounds;
        NetVerdict bounded;
        NetVerdict deadlock;
        /// This holds if any transition can never fire.
        NetVerdict deadTransitions;
        /// If the net is not live, the witness leads to a marking from which some transition can never fire again.
        NetVerdict live;
        /// If the net is not reversible, the witness leads to a marking from which the initial one cannot be reached.
        NetVerdict reversible;
        /// Whether there is a home marking.
        NetVerdict home;
        /// If the net is not persistent, the witness leads to a marking in which the first of the two listed
        /// transitions disables the second.
        NetVerdict persistent;
    };

    /// The net must be sound.
    static Task<NetAnalysis> of(Net net, SearchLimits limits);

    [[nodiscard]] const FiringRules& rules() const { return mRules; }
    [[nodiscard]] const Facts& facts() const { return mFacts; }
    /// The coverability graph.
    [[nodiscard]] const StateGraph& graph() const { return *mGraph; }
    [[nodiscard]] const Components& components() const { return mComponents; }
    /// The markings that are really reached. This is graph() for a bounded net, and the markings nearest to the start
    /// for an unbounded one.
    [[nodiscard]] const StateGraph& reached() const { return mNearest ? *mNearest : *mGraph; }

    [[nodiscard]] NetVerdict canReach(const Marking& marking) const;

private:
    explicit NetAnalysis(const Net& net) : mRules(net) {}
    /// Whether the graph holds every marking, and no ω.
    [[nodiscard]] bool isExact() const { return !mNearest && mGraph->isComplete(); }
    Task<> findBounds(const SearchLimits& limits);
    Task<> findDeadlocks();
    Task<> findDeadTransitions();
    Task<> findLiveness();
    Task<> findWaysBack();
    Task<> findConflicts();
    /// A shortest sequence to a real marking whose node in the graph passes a test.
    [[nodiscard]] std::optional<FiringSequence> wayTo(const std::function<bool(Index)>& isWanted) const;

    FiringRules mRules;
    std::unique_ptr<StateGraph> mGraph;
    Components mComponents;
    std::unique_ptr<StateGraph> mNearest;
    Facts mFacts;
};

} // namespace mimica
