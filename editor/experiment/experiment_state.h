#pragma once

#include "editor/document/workspace.h"
#include "editor/experiment/results.h"
#include "editor/experiment/sweep_runner.h"

namespace mimica {

/// The experiment that runs or has run, and its results. It belongs to the workspace, so it outlasts the windows,
/// which are made again for another language or other colours. It is cleared when another project opens.
class ExperimentState : public QObject {
    Q_OBJECT

public:
    /// Made when it is first wanted.
    [[nodiscard]] static ExperimentState& of(Workspace& workspace);

    Results* const results = new Results(this);
    SweepRunner* const runner = new SweepRunner(this);
    /// The project that the results are of.
    ProjectPtr tested;
    /// Whether the user has left its window open.
    bool isShown = false;

private:
    explicit ExperimentState(Workspace& workspace);
};

} // namespace mimica
