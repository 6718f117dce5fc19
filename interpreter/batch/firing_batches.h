#pragma once

#include "interpreter/batch/batch.h"
#include "interpreter/resolve/population_changes.h"

// The stages that a batch's firings go through after classifyFirings(), in the order declared here.

namespace mimica {

/// Gives each firing the status that its agent's route calls for. No route may change after this.
void followRoutes(const State& state, Batch& batch);
/// Moves the firings that are referred to `proposals`, for the arbiter.
void handOverReferred(const State& state, Batch& batch, Proposals& proposals);
/// Passes on the removals, changes of class and births of the taken firings. Their additions to a world variable are
/// summed over each FiringBatch, and go to `proposals` as one firing.
void closeFiringBatches(const State& state, Batch& batch, PopulationChanges& populationChanges, Proposals& proposals);
/// Makes the writes to other agents, and prepares the columns for the remaining writes, so that writeFiringBatches()
/// can run on any thread. Returns how many writes remain.
std::size_t openColumns(State& state, Batch& batch);
/// Writes the agents' own moves and attributes. `completed` is how many steps will be complete after this one.
void writeFiringBatches(const Space& space, Batch& batch, std::uint64_t completed);

/// The first agent of a FiringBatch whose firing is taken, if any. Call this and isTakenFor() only after
/// closeFiringBatches().
[[nodiscard]] std::optional<AgentRef> firstTaken(const Batch& batch, const FiringBatch& firingBatch);
[[nodiscard]] bool isTakenFor(const FiringBatch& firingBatch, Lane agent);

} // namespace mimica
