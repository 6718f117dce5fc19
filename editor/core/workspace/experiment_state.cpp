#include "editor/core/workspace/experiment_state.h"

#include <algorithm>

namespace mimica {

ExperimentState::ExperimentState(QObject& owner) : runner(&owner) {
    QObject::connect(&runner, &SweepRunner::progressed, &results, [this](const std::vector<Sweep::Row>& rows) {
        std::ranges::for_each(rows, [this](const Sweep::Row& row) { results.add(row); });
    });
}

void ExperimentState::clear() {
    runner.stop();
    results.begin({});
    tested = nullptr;
    isShown = false;
}

} // namespace mimica
