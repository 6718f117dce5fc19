#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/state/state.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mimica {

/// A run's "seed", "step", "outcome", "counts" and "variables", and its "scene" if the program has several.
[[nodiscard]] QJsonObject summaryJson(const Program& program, const State& state, std::int64_t seed);

/// Every agent of a state, in order of id.
[[nodiscard]] QJsonArray agentsJson(const Program& program, const State& state);

} // namespace mimica
