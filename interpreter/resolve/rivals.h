#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"
#include "interpreter/support/chance.h"

// For a Chance that is exhaustive: which orders of agents can make a difference.

namespace mimica {

/// What an agent proposes in one firing.
using Bid = std::pair<AgentId, std::span<const Effect>>;

/// Sorts the agents into groups, such that only their order within a group can matter. A group may be larger than it
/// need be.
[[nodiscard]] std::vector<std::vector<AgentId>> rivalsAmong(const Program& program, const State& state,
                                                            std::span<const Bid> bids);

/// Puts agents into any order, and adds each one's rank, from 0 up to 1, to `ranks`.
void rankAnyhow(std::vector<AgentId> agents, const Chance& chance, std::uint64_t step,
                std::map<AgentId, double>& ranks);

} // namespace mimica
