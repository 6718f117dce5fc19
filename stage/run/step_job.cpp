#include "stage/run/step_job.h"

#include "stage/run/time_series.h"

#include <algorithm>

namespace mimica {

StepJob::Report StepJob::take(const std::function<bool()>& isCancelled) const {
    const auto deadline = std::chrono::steady_clock::now() + longest;
    const std::size_t scene = state->scene;
    Report report;
    std::set<std::uint32_t> sounds;
    bool stopsSounds = false;
    const StepOptions options{.strict = strict, .activity = &report.activity, .isCancelled = isCancelled};
    for (bool goesOn = true; goesOn && !isCancelled();) {
        Input now = report.inputs.empty() ? input : Input{.held = down};
        if (given) {
            now = state->step < given->size() ? given->at(state->step) : Input();
        }
        if (const auto recorded = script.find(state->step); recorded != script.end()) {
            now.adjustments = recorded->second;
        }
        report.activity = {watched};
        if (const Result<std::size_t> result = step(*program, *state, now, SeededChance(seed), options); !result) {
            report.failure = result.error();
            break;
        }
        report.inputs.push_back(std::move(now));
        if (state->stopsSounds) {
            stopsSounds = true;
            sounds.clear();
        }
        sounds.insert(state->sounds.begin(), state->sounds.end());
        TimeSeries::sample(*program, *state, report.rows);
        const std::map<Id, AgentId>& fired = report.activity.fired;
        if (const auto stop = std::ranges::find_if(stops, [&](Id rule) { return fired.contains(rule); });
            stop != stops.end()) {
            report.interrupter = fired.at(*stop);
        }
        report.isCrowded = state->agentCount() > crowd && state->scene == scene;
        // A computer that cannot keep up runs slower, and goes on showing frames.
        goesOn = std::ssize(report.inputs) < steps && state->outcome == Outcome::Running && state->scene == scene &&
                 state->questions.empty() && !report.interrupter && !report.isCrowded &&
                 std::chrono::steady_clock::now() < deadline;
    }
    report.state = *state;
    // The player hears only of the reported state, so that has the sounds of all the steps.
    report.state.sounds = std::move(sounds);
    report.state.stopsSounds = stopsSounds;
    return report;
}

} // namespace mimica
