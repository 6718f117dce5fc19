#pragma once

#include "interpreter/batch/cell_claims.h"
#include "interpreter/resolve/firing_queue.h"

namespace mimica {

/// The working memory of a run's steps. Between steps it holds nothing but room, so that a step allocates little.
struct StepScratch {
    StepScratch(const Program& ofProgram, const State& state, bool isStrict)
        : program(&ofProgram), strict(isStrict),
          arbiter(ofProgram, state, isStrict ? Arbiter::Mode::Strict : Arbiter::Mode::Dropping),
          docket(ofProgram, state, arbiter), turnover(ofProgram, state) {}

    const Program* program;
    bool strict;
    Arbiter arbiter;
    FiringQueue docket;
    PopulationChanges turnover;
    /// A step uses as many as it needs, from the front.
    std::vector<Batch> batches;
    CellClaims claims;
    /// The agents that others would change, numbered table by table.
    Marks touches;
    std::vector<std::uint32_t> firstNumbers;
    /// The firings of the Director or the scene, and those that volleys have handed over.
    Proposals directed;
    Proposals referred;
    /// Where Activity::watched was last found.
    AgentRef watched;
};

/// One step in the making.
struct StepContext {
    const Program& program;
    State& state;
    const Input& input;
    const Chance& chance;
    const StepOptions& options;
    StepScratch& room;
    Events events;

    /// Thrown, before the state has changed or where it can be put back, once the step is cancelled.
    struct Cancelled {};

    /// How many steps will be complete after this one.
    [[nodiscard]] std::uint64_t completed() const { return state.step + 1; }

    /// Whether the agents of a class have a rule to run in this step.
    [[nodiscard]] bool isDue(std::uint32_t type) const {
        return !program.code[type].completeRule.empty() && state.tables[type].size() > 0 &&
               completed() % static_cast<std::uint64_t>(program.classes[type].body.period) == 0;
    }

    void stopIfCancelled() const {
        if (options.isCancelled && options.isCancelled()) {
            throw Cancelled();
        }
    }
};

} // namespace mimica
