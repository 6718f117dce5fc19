#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"
#include "interpreter/support/chance.h"

// Finds which orders of agents can change the outcome, so that an exhaustive Chance need not try all orders.

namespace mimica {

/// The actor and the effects of one firing.
using ProposedFiring = std::pair<AgentId, std::span<const Effect>>;

/// Sorts the actors into groups, such that only the order within a group can matter. A group may be larger than
/// necessary. The firings of one actor must be adjacent.
[[nodiscard]] std::vector<std::vector<AgentId>> rivalsAmong(const Program& program, const State& state,
                                                            std::span<const ProposedFiring> firings);

/// Lets `chance` pick an order of the agents, and adds each agent's rank, in [0, 1), to `ranks`.
void rankByChance(std::vector<AgentId> agents, const Chance& chance, std::uint64_t step,
                  std::map<AgentId, double>& ranks);

} // namespace mimica
