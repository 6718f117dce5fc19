#pragma once

#include "interpreter/batch/pose_cache.h"
#include "interpreter/evaluate/evaluator.h"

namespace mimica {

/// Evaluates a term for many agents of a batch at once, so that walking the tree costs next to nothing for each. It
/// gives what Evaluator would, or throws BatchGivesUp or Failure. It is never given an empty list of lanes.
class BatchEvaluator {
public:
    /// What a variable holds.
    struct Binding {
        /// By lane; null where all lanes have `shared`.
        double* agents = nullptr;
        double shared = nobody;
    };

    /// Its working arrays come from `arena`, and it must not outlast the scope that it is made in.
    BatchEvaluator(const StepView& view, const Batch& batch, Arena& arena);

    [[nodiscard]] Binding& variable(std::uint32_t index) { return mFrame->variables[index]; }
    /// Gives a variable an array, with its present agents, into which holds() can bind.
    void open(std::uint32_t variable, Lanes lanes);

    /// The result is in `room`, which has a place for each lane, or in the program.
    [[nodiscard]] Values evaluate(const Term& term, Lanes lanes, double* room);
    /// The agents of a variable other than `this`, likewise. None may be nobody.
    [[nodiscard]] Values agents(std::uint32_t variable, Lanes lanes, double* room);
    /// Moves the lanes where a condition holds to the front, and returns their number. They keep its bindings.
    [[nodiscard]] std::size_t holds(const Term& condition, std::span<Lane> lanes);

    /// Counts toward a budget so far below limits::searchWork that no agent alone can have passed that.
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
        /// By lane: its lane in the frame outside, and in the batch. Both are null in the batch's own frame.
        const Frame* outer = nullptr;
        const Lane* owners = nullptr;
        const Lane* actors = nullptr;
        /// By lane, whether a search has looked beyond an edge; null unless a negation wants to know.
        std::uint8_t* beyond = nullptr;
    };

    /// As Evaluator::Goal.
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
    [[nodiscard]] Values attribute(const Term& term, Lanes lanes, double* room);
    [[nodiscard]] Values standard(const Term& call, Lanes lanes, double* room);
    [[nodiscard]] Values truth(const Term& term, Lanes lanes, double* room);
    [[nodiscard]] Values either(const Term& call, Lanes lanes, double* room);
    template <typename Operation>
    [[nodiscard]] Values combine(const Term& call, Lanes lanes, double* room, const Operation& operation);
    [[nodiscard]] Values projectOwn(const Term& call, Lanes lanes, double* room);
    [[nodiscard]] Values draw(const Term& call, Lanes lanes, double* room);
    /// For the calls that have no loop of their own: Evaluator makes them, lane by lane.
    [[nodiscard]] Values applyEach(const Term& call, Lanes lanes, double* room);
    [[nodiscard]] std::span<Values> argumentsOf(const Term& call, Lanes lanes);

    /// As holds(), but no bindings are kept.
    [[nodiscard]] std::size_t sift(const Term& term, std::span<Lane> lanes);
    template <typename Comparison>
    [[nodiscard]] std::size_t compare(const Term& call, std::span<Lane> lanes, const Comparison& comparison);
    [[nodiscard]] std::size_t negate(const Term& term, std::span<Lane> lanes);

    [[nodiscard]] std::size_t solve(const Term& term, const Goal* rest, std::span<Lane> lanes);
    [[nodiscard]] std::size_t proceed(const Goal* goal, std::span<Lane> lanes);
    [[nodiscard]] std::size_t search(const Term& term, const Goal* rest, std::span<Lane> lanes);
    /// How many candidates a search has in each lane.
    [[nodiscard]] std::span<std::uint32_t> headcounts(const Term& search, Lanes lanes);
    /// Where a search's headcounts are sure to be small, the greatest. The work of counting them is then spent, and
    /// PoseCache::sift() can count and sift in one pass.
    [[nodiscard]] std::optional<std::uint32_t> boundOf(const Term& search, Lanes lanes);
    /// The search of a call of `count` that says nothing else; null for any other term.
    [[nodiscard]] static const Term* plainlyCounted(const Term& term);
    [[nodiscard]] bool isUnbound(std::uint32_t variable, Lanes lanes) const;
    /// Passes each lane's place and candidates to `use`.
    template <typename Use>
    void listCandidates(const Term& search, Lanes lanes, const Use& use);
    /// A frame with a lane for each pair, in which `variable` is bound.
    [[nodiscard]] Frame descend(std::span<const Pair> pairs, std::uint32_t variable);
    /// Tries the rest of a condition on pairs, those of one lane side by side, and marks the lanes where one passes.
    void tryPairs(std::span<const Pair> pairs, std::uint32_t variable, std::uint64_t place, const Goal* rest,
                  std::span<std::uint8_t> passed);
    /// Of one lane's pairs, the one that Evaluator would have stopped at.
    [[nodiscard]] std::optional<Lane> firstToPass(Lane owner, std::span<Lane> tries, const Frame& inner,
                                                  std::uint32_t variable, std::uint64_t place,
                                                  std::span<const std::uint8_t> passes);
    void collect(const Goal& goal, Lanes lanes);
    /// Every pair of a lane and an agent that a condition can bind `variable` to.
    [[nodiscard]] std::span<Pair> matches(std::uint32_t variable, const Term& condition, Lanes lanes);
    [[nodiscard]] Values count(const Term& call, Lanes lanes, double* room);
    [[nodiscard]] std::size_t lowest(const Term& call, const Goal* rest, std::span<Lane> lanes);

    const StepView& mView;
    const Batch& mBatch;
    Arena& mArena;
    Evaluator mAlone;
    PoseCache mOutlook;
    std::span<const AgentId> mIds;
    Frame mRoot;
    Frame* mFrame = &mRoot;
    /// Whether the condition being solved hands its bindings on.
    bool mKeeps = false;
    std::vector<AgentRef> mFound;
    /// A stack, shared by nested calls.
    std::vector<Pair> mMatches;
    std::size_t mWork = 0;
    /// The work that each agent would have done in listing those that a batch only counts.
    std::size_t mWorkSpared = 0;
    /// How often, at most, Evaluator would evaluate what is being evaluated once here.
    std::size_t mRepeats = 1;
};

} // namespace mimica
