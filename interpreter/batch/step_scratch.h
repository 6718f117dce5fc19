#pragma once

#include "interpreter/batch/cell_claims.h"
#include "interpreter/resolve/firing_queue.h"

namespace mimica {

/// Scratch buffers for a run's steps, reused so that a step allocates little. No result depends on what they hold
/// between steps.
struct StepScratch {
    StepScratch(const Program& ofProgram, const State& state, bool isStrict)
        : program(&ofProgram), strict(isStrict),
          arbiter(ofProgram, state, isStrict ? Arbiter::Mode::Strict : Arbiter::Mode::Dropping),
          firingQueue(ofProgram, state, arbiter), populationChanges(ofProgram, state) {}

    const Program* program;
    bool strict;
    Arbiter arbiter;
    FiringQueue firingQueue;
    PopulationChanges populationChanges;
    /// A pool of batches. A step uses as many as it needs, from the front.
    std::vector<Batch> batches;
    Crowds crowds;
    CellClaims claims;
    /// Finds the agents that several others would change. An agent's number is its table's entry in `firstNumbers` plus
    /// its row.
    RepeatDetector touches;
    std::vector<std::uint32_t> firstNumbers;
    /// The firings of the Director or the scene's rule, and the batched firings that were referred to the arbiter.
    Proposals globalProposals;
    Proposals referred;
    /// Where Activity::watched was last found.
    AgentRef watched;
};

/// Everything that the parts of one step share while it runs.
struct StepContext {
    const Program& program;
    State& state;
    const Input& input;
    const Chance& chance;
    const StepOptions& options;
    StepScratch& scratch;
    Events events;
    Phase phase = Phase::Main;
    /// Agents with this id or a higher one have been made in this step, and do not act yet.
    AgentId firstNewId = state.nextId;

    /// Thrown when the step is cancelled, and only while the state is unchanged or can be restored.
    struct Cancelled {};

    /// How many steps will be complete after this one.
    [[nodiscard]] std::uint64_t completed() const { return state.step + 1; }

    /// Whether the agents of a class have a rule to run in this phase of the step.
    [[nodiscard]] bool isDue(std::uint32_t type) const {
        return !program.code[type].ownersIn(phase).empty() && hasTurn(type);
    }
    /// Whether a class has agents, and its period lets them act in this step.
    [[nodiscard]] bool hasTurn(std::uint32_t type) const {
        return state.tables[type].size() > 0 &&
               completed() % static_cast<std::uint64_t>(program.classes[type].body.period) == 0;
    }

    void stopIfCancelled() const {
        if (options.isCancelled && options.isCancelled()) {
            throw Cancelled();
        }
    }
};

} // namespace mimica
