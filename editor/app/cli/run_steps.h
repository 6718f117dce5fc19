#pragma once

#include "editor/app/cli/run_setup.h"

#include <QJsonObject>

namespace mimica::cli {

/// Is shown the first state, and that after each step.
using StepCallback = std::function<void(const State&)>;

/// Runs, writes the files that the options ask for, and returns what `mimica run` prints. With an onlooker, it shows no
/// progress of its own. Throws CommandError.
[[nodiscard]] QJsonObject runSteps(const RunOptions& options, const RunSetup& setup, const StepCallback& onStep = {});

/// On one line of standard output.
void printJson(const QJsonObject& json);

} // namespace mimica::cli
