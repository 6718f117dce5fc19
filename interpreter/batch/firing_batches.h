#pragma once

#include "interpreter/batch/batch.h"
#include "interpreter/resolve/population_changes.h"

// What is done with a batch's volleys once triage is over, in this order.

namespace mimica {

/// Gives each firing the fate that its agent's route calls for. No route may change after this.
void followRoutes(const State& state, Batch& batch);
/// Moves the firings that are referred to `proposals`, for the arbiter.
void handOverReferred(const State& state, Batch& batch, Proposals& proposals);
/// Hands over the removals, changes of class and births of the firings that are taken. What these add to world
/// variables goes to `proposals`, as one firing for each volley.
void closeVolleys(const State& state, Batch& batch, PopulationChanges& turnover, Proposals& proposals);
/// Makes the writes to other agents, and gets the rest ready for writeVolleys(), which can then run on any thread.
/// It returns how many writes that leaves.
std::size_t openColumns(State& state, Batch& batch);
/// `completed` is how many steps will be complete after this one.
void writeVolleys(const Space& space, Batch& batch, std::uint64_t completed);

/// These two come after closeVolleys(). The first of a volley's agents whose firing is taken, if any.
[[nodiscard]] std::optional<AgentRef> firstTaken(const Batch& batch, const FiringBatch& volley);
[[nodiscard]] bool isTakenFor(const FiringBatch& volley, Lane agent);

} // namespace mimica
