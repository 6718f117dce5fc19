#pragma once

#include "interpreter/batch/nearby_cache.h"
#include "interpreter/batch/pose_cache.h"
#include "interpreter/evaluate/evaluator.h"
#include "interpreter/evaluate/search_forms.h"

namespace mimica {

/// Evaluates a term for many agents of a batch at once, so that they share the cost of walking the tree. It gives the
/// same results as Evaluator, or throws BatchGivesUp or Failure. A list of lanes passed to it must not be empty.
class BatchEvaluator {
public:
    /// The agents that a variable is bound to.
    struct Binding {
        /// The packed agent for each lane, or null if all lanes have the value `shared`.
        double* agents = nullptr;
        double shared = nobody;
    };

    /// Working arrays come from `arena`, so the evaluator must not outlive the Arena::Scope that it is made in.
    BatchEvaluator(const StepView& view, const Batch& batch, Arena& arena);

    [[nodiscard]] Binding& variable(std::uint32_t index) { return mFrame->variables[index]; }
    /// Copies a variable's bindings into a new array, so that holds() can bind it separately in each lane.
    void open(std::uint32_t variable, Lanes lanes);

    /// Evaluates a term in each lane. The result points into `buffer`, which needs an element for each lane, or at a
    /// constant of the program.
    [[nodiscard]] Values evaluate(const Term& term, Lanes lanes, double* buffer);
    /// Like evaluate(), for the agents in a variable other than `this`. Throws BatchGivesUp if any is unbound.
    [[nodiscard]] Values agents(std::uint32_t variable, Lanes lanes, double* buffer);
    /// Moves the lanes where a condition holds to the front, and returns their number. Those lanes keep the bindings
    /// that the condition made.
    [[nodiscard]] std::size_t holds(const Term& condition, std::span<Lane> lanes);

    /// Adds to the work done, and throws BatchGivesUp beyond a budget. The budget is so far below limits::searchWork
    /// that no single agent can have exceeded that limit.
    void spend(std::size_t work);
    /// A whole number below `count`, drawn for an agent of the batch.
    [[nodiscard]] std::size_t pick(Lane agent, std::uint64_t place, std::size_t attempt, std::size_t count) const {
        return static_cast<std::size_t>(mView.dice.unit(mIds[agent], place, attempt) * static_cast<double>(count));
    }

private:
    /// The lanes that terms are evaluated in: the batch's agents, or the pairs of a lane and a candidate of a search.
    struct Frame {
        std::size_t size = 0;
        std::span<Binding> variables;
        /// The enclosing frame and, for each lane, its lane in that frame and in the batch. All three are null in the
        /// batch's own frame.
        const Frame* outer = nullptr;
        const Lane* owners = nullptr;
        const Lane* actors = nullptr;
        /// For each lane, whether a search has looked beyond an edge. It is null unless a negation needs to know.
        std::uint8_t* beyond = nullptr;
    };

    /// A continuation, like Evaluator::Goal.
    struct Goal {
        std::span<const Term> terms;
        const Goal* next;
        std::uint32_t collected = 0;
        /// The frame whose lanes the agents are collected for.
        const Frame* home = nullptr;
    };

    struct Pair {
        Lane owner;
        double agent;
    };

    [[nodiscard]] Values evaluate(const Term& term, Lanes lanes);
    [[nodiscard]] Lanes actorsOf(Lanes lanes);
    [[nodiscard]] Lane actorOf(Lane lane) const { return mFrame->actors == nullptr ? lane : mFrame->actors[lane]; }
    [[nodiscard]] Values attribute(const Term& term, Lanes lanes, double* buffer);
    [[nodiscard]] Values standard(const Term& call, Lanes lanes, double* buffer);
    [[nodiscard]] Values truth(const Term& term, Lanes lanes, double* buffer);
    [[nodiscard]] Values either(const Term& call, Lanes lanes, double* buffer);
    template <typename Operation>
    [[nodiscard]] Values combine(const Term& call, Lanes lanes, double* buffer, const Operation& operation);
    /// Adds, subtracts, multiplies or divides two arguments.
    [[nodiscard]] Values calculate(const Term& call, Lanes lanes, double* buffer);
    [[nodiscard]] Values projectOwn(const Term& call, Lanes lanes, double* buffer);
    [[nodiscard]] Values draw(const Term& call, Lanes lanes, double* buffer);
    /// Applies a function of two agents, such as Distance.
    template <typename Measure>
    [[nodiscard]] Values measure(const Term& call, Lanes lanes, double* buffer, const Measure& between);
    [[nodiscard]] Values external(const Term& call, Lanes lanes, double* buffer);
    [[nodiscard]] Values clamp(const Term& call, Lanes lanes, double* buffer);
    /// Applies a function that has no loop of its own here, by calling Evaluator for each lane.
    [[nodiscard]] Values applyEach(const Term& call, Lanes lanes, double* buffer);
    [[nodiscard]] std::span<Values> argumentsOf(const Term& call, Lanes lanes);

    /// Like holds(), but keeps no bindings.
    [[nodiscard]] std::size_t filter(const Term& term, std::span<Lane> lanes);
    template <typename Comparison>
    [[nodiscard]] std::size_t compare(const Term& call, std::span<Lane> lanes, const Comparison& comparison);
    [[nodiscard]] std::size_t negate(const Term& term, std::span<Lane> lanes);

    /// Notes work that Evaluator would spend each time it comes to this point, and that spend() has not counted. Throws
    /// BatchGivesUp before any agent can have exceeded limits::searchWork.
    void spare(Lane lane, std::uint64_t work);
    void spare(Lanes lanes, std::uint64_t work);

    [[nodiscard]] std::size_t solve(const Term& term, const Goal* rest, std::span<Lane> lanes);
    [[nodiscard]] std::size_t proceed(const Goal* goal, std::span<Lane> lanes);
    [[nodiscard]] std::size_t search(const Term& term, const Goal* rest, std::span<Lane> lanes);
    /// These two are like search(). The first is for a search that nothing follows, so that its first try passes. The
    /// second is for an unbound variable and a whole class, and lists only a few more candidates than are tried.
    [[nodiscard]] std::size_t pickAny(const Term& term, std::span<Lane> lanes);
    [[nodiscard]] std::size_t searchRoster(const Term& term, const Goal* rest, std::span<Lane> lanes);
    /// How many candidates a search has in each lane.
    [[nodiscard]] std::span<std::uint32_t> candidateCounts(const Term& search, Lanes lanes);
    /// If a search is sure to have few candidates in each lane, returns an upper bound and spends the work of counting
    /// them. PoseCache::filter() can then count and filter in one pass.
    [[nodiscard]] std::optional<std::uint32_t> maxCandidates(const Term& search, Lanes lanes);
    /// If a term is a call of `count` whose whole condition is one search, returns that search; otherwise null.
    [[nodiscard]] static const Term* plainlyCounted(const Term& term);
    [[nodiscard]] bool isUnbound(std::uint32_t variable, Lanes lanes) const;
    /// Calls `use` with the index of each lane in `lanes` and that lane's candidates.
    template <typename Use>
    void listCandidates(const Term& search, Lanes lanes, const Use& use);
    /// The map to answer a search from, if it is a call of Within and enough agents make it to repay filling one.
    [[nodiscard]] const CrowdMap* mapFor(const Term& search, Lanes lanes) const;
    /// Like listCandidates(), for a call of Within.
    template <typename Use>
    void listWithin(const Term& search, const CrowdMap& map, Lanes lanes, const Use& use);
    /// Calls tryPairs() for all candidates, which `list` must pass to its argument as listCandidates() does. Moves the
    /// lanes that pass to the front, and returns their number.
    template <typename List>
    std::size_t tryListed(std::uint32_t variable, std::optional<std::uint64_t> place, const Goal* rest,
                          std::span<Lane> lanes, const List& list);
    /// The agent that a CrowdMap is searched round. Throws BatchGivesUp unless it is born and a map covers it.
    [[nodiscard]] AgentRef baseOf(double agent) const;
    /// Makes an inner frame with a lane for each pair, in which `variable` is bound to the pair's agent.
    [[nodiscard]] Frame descend(std::span<const Pair> pairs, std::uint32_t variable);
    /// Tries the rest of a condition on each pair, and marks in `passed` the lanes for which a pair passes. The pairs
    /// of one lane must be adjacent. `place` is that of the draws that order them, unless they are in order already.
    void tryPairs(std::span<const Pair> pairs, std::uint32_t variable, std::optional<std::uint64_t> place,
                  const Goal* rest, std::span<std::uint8_t> passed);
    /// Among the pairs of one lane, finds the one at which Evaluator's search would have stopped.
    [[nodiscard]] std::optional<Lane> firstToPass(Lane owner, std::span<Lane> tries, const Frame& inner,
                                                  std::uint32_t variable, std::optional<std::uint64_t> place,
                                                  std::span<const std::uint8_t> passes);
    void collect(const Goal& goal, Lanes lanes);
    /// Every pair of a lane and an agent that a condition can bind `variable` to.
    [[nodiscard]] std::span<Pair> matches(std::uint32_t variable, const Term& condition, Lanes lanes);
    /// Enough of the matches of a NearestSearch to include the nearest in each lane.
    [[nodiscard]] std::span<Pair> nearMatches(const NearestSearch& nearest, const CrowdMap& map, Lanes lanes);
    /// The matches that a call of `lowest` has to compare.
    [[nodiscard]] std::span<Pair> contenders(const Term& call, Lanes lanes);
    /// Keeps for each lane the one pair that a call of `lowest` chooses.
    [[nodiscard]] std::span<Pair> keepLowest(const Term& call, std::span<Pair> pairs);
    [[nodiscard]] Values count(const Term& call, Lanes lanes, double* buffer);
    [[nodiscard]] std::size_t lowest(const Term& call, const Goal* rest, std::span<Lane> lanes);

    const StepView& mView;
    const Batch& mBatch;
    Arena& mArena;
    Evaluator mSingleEvaluator;
    PoseCache mPoseCache;
    NearbyCache mNearbyCache;
    std::span<const AgentId> mIds;
    Frame mRoot;
    Frame* mFrame = &mRoot;
    /// Whether the bindings of the condition being solved are kept for the rule that follows.
    bool mKeepsBindings = false;
    /// Whether Evaluator would try candidates in the order of their ids, as it does under a negation.
    bool mIsNegated = false;
    std::vector<AgentRef> mFound;
    /// A stack of collected matches, shared by nested calls.
    std::vector<Pair> mMatches;
    std::size_t mWork = 0;
    /// The work noted by spare(): for all agents alike, for each one besides, and the most for any one.
    std::uint64_t mWorkSpared = 0;
    std::vector<std::uint64_t> mWorkSparedFor;
    std::uint64_t mMostSparedFor = 0;
    /// An upper bound on how often Evaluator would evaluate the term that is being evaluated once here.
    std::uint64_t mRepeats = 1;
};

template <typename List>
std::size_t BatchEvaluator::tryListed(std::uint32_t variable, std::optional<std::uint64_t> place, const Goal* rest,
                                      std::span<Lane> lanes, const List& list) {
    // Pairs are tried about batchSize at a time, so that their arrays also stay in the cache.
    const std::span<std::uint8_t> passed = mArena.filled(mFrame->size, std::uint8_t{0});
    std::vector<Pair> pairs;
    pairs.reserve(std::min<std::size_t>(lanes.size(), batchSize) * 2);
    list([&](std::size_t index, std::span<const AgentRef> found) {
        std::ranges::for_each(found, [&](AgentRef agent) { pairs.push_back({lanes[index], pack(agent)}); });
        if (pairs.size() >= batchSize || (index + 1 == lanes.size() && !pairs.empty())) {
            tryPairs(pairs, variable, place, rest, passed);
            pairs.clear();
        }
    });
    return filterBy(lanes, [&](std::size_t index) { return passed[lanes[index]] != 0; });
}

} // namespace mimica
