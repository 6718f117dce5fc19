#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// Registers AgentCount, AgentSum, AgentMean, AgentMin, AgentMax and Earlier, the external functions that a world
/// variable's formula can call.
void addSummaries(Externals& externals);

/// The number of agents of a class, including its subclasses.
[[nodiscard]] std::size_t populationOf(const ClassTable& classes, const State& state, std::uint32_t type);
/// The values of one attribute over a class and its subclasses, in no particular order.
[[nodiscard]] std::vector<double> valuesOf(const ClassTable& classes, const State& state, std::uint32_t type,
                                           std::uint32_t slot);

} // namespace mimica
