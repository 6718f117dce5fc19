#pragma once

#include "editor/app/cli/run_setup.h"

#include <QJsonObject>

namespace mimica::cli {

/// Called with the initial state, and then with the state after each step.
using StepCallback = std::function<void(const State&)>;

/// Takes the steps, writes the files that the options ask for, and returns the JSON that `mimica run` prints. If
/// `onStep` is given, no progress is shown. Throws CommandError.
[[nodiscard]] QJsonObject runSteps(const RunOptions& options, const RunSetup& setup, const StepCallback& onStep = {});

/// Prints `json` on one line of standard output.
void printJson(const QJsonObject& json);

} // namespace mimica::cli
