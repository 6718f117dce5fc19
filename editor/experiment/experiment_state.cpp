#include "editor/experiment/experiment_state.h"

namespace mimica {

ExperimentState& ExperimentState::of(Workspace& workspace) {
    auto* state = workspace.findChild<ExperimentState*>();
    return state == nullptr ? *new ExperimentState(workspace) : *state;
}

ExperimentState::ExperimentState(Workspace& workspace) : QObject(&workspace) {
    connect(runner, &SweepRunner::progressed, this, [this](const std::vector<Sweep::Row>& rows) {
        std::ranges::for_each(rows, [this](const Sweep::Row& row) { results->add(row); });
    });
    connect(&workspace.document(), &Document::replaced, this, [this] {
        runner->stop();
        results->begin({});
        tested = nullptr;
        isShown = false;
    });
}

} // namespace mimica
