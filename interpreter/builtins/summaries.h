#pragma once

#include "interpreter/builtins/externals.h"

namespace mimica {

/// The functions that sum up a class, and Earlier: all that a world variable's formula can ask of a run.
void addSummaries(Externals& externals);

/// Subclasses included, in both.
[[nodiscard]] std::size_t populationOf(const ClassTable& classes, const State& state, std::uint32_t type);
/// In no particular order.
[[nodiscard]] std::vector<double> valuesOf(const ClassTable& classes, const State& state, std::uint32_t type,
                                           std::uint32_t slot);

} // namespace mimica
