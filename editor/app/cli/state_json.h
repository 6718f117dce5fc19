#pragma once

#include "editor/behaviour/why/answers.h"
#include "interpreter/compile/program.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mimica::cli {

/// A state's "step", "outcome", "counts" and "variables", and its "scene" if the program has several.
[[nodiscard]] QJsonObject summaryJson(const Program& program, const State& state);

/// Every agent of a state, in order of id.
[[nodiscard]] QJsonArray agentsJson(const Program& program, const State& state);

[[nodiscard]] QJsonArray answersJson(const std::vector<Answer>& answers);

} // namespace mimica::cli
