#pragma once

#include "asmobj/visual/project/project.h"
#include "editor/core/workspace/sweep_results.h"
#include "editor/core/workspace/sweep_runner.h"

namespace mimica {

/// The experiment that is running or has run, and its results.
struct ExperimentState {
    /// It may be a member of `owner`.
    explicit ExperimentState(QObject& owner);

    /// Stops the experiment and forgets its results.
    void clear();

    SweepResults results;
    SweepRunner runner;
    /// The project that the results are of.
    ProjectPtr tested;
    /// Whether the user has left the experiment's window open.
    bool isShown = false;
};

} // namespace mimica
