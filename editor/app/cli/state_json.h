#pragma once

#include "editor/behaviour/why/answers.h"
#include "interpreter/compile/program.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mimica::cli {

/// "step", "outcome", "counts" and "variables".
[[nodiscard]] QJsonObject summaryJson(const Program& program, const State& state);

/// Every agent, by id.
[[nodiscard]] QJsonArray agentsJson(const Program& program, const State& state);

[[nodiscard]] QJsonArray answersJson(const std::vector<Answer>& answers);

} // namespace mimica::cli
