#pragma once

#include "editor/why/answers.h"
#include "interpreter/program.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mimica::cli {

/// "step", "outcome", "counts" and "variables".
[[nodiscard]] QJsonObject summaryJson(const Program& program, const State& state);

/// Every agent, by id.
[[nodiscard]] QJsonArray agentsJson(const Program& program, const State& state);

[[nodiscard]] QJsonArray answersJson(const std::vector<Answer>& answers);

} // namespace mimica::cli
