#include "editor/school/challenge/goal_check.h"

#include "asmobj/visual/edit/probe.h"
#include "editor/core/document/document.h"
#include "editor/core/files/key_script.h"
#include "interpreter/evaluate/proposer.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "stage/run/crowd.h"

#include <algorithm>

namespace mimica {
namespace {

using Clock = std::chrono::steady_clock;
using enum GoalResult::Kind;

constexpr std::uint64_t seedCount = 3;

/// A goal, ready to run.
struct CompiledGoal {
    Goal::When when;
    std::uint64_t steps;
    std::size_t scene;
    std::vector<Input> keys;
    /// The index of the scene whose rule fires when the conditions hold.
    std::size_t probe;
};

struct CompiledGoals {
    ProgramPtr program;
    std::vector<CompiledGoal> tests;
};

CompiledGoals compileGoals(Project project) {
    if (!project.challenge) {
        fail(Problem::NotAChallenge);
    }
    const std::vector<Goal> goals = std::move(project.challenge->goals);
    project.challenge.reset();
    CompiledGoals compiled;
    for (const Goal& goal : goals) {
        const Scene* scene = goal.scene == Id::None ? &project.scenes.front() : project.findScene(goal.scene);
        if (scene == nullptr) {
            fail(Problem::BrokenReference, {std::to_string(numberOf(goal.scene))}, goal.source);
        }
        Result<std::vector<Input>> keys = cli::readKeyScript(goal.keys);
        if (!keys) {
            fail(keys.error().problem, keys.error().arguments, goal.source);
        }
        const auto first = static_cast<std::size_t>(scene - project.scenes.data());
        compiled.tests.push_back({goal.when, static_cast<std::uint64_t>(goal.steps), first, std::move(*keys),
                                  addProbe(project, goal.branch)});
    }
    compiled.program = orFail(programOf(project));
    return compiled;
}

Task<GoalResult::Kind> play(const Program& program, const CompiledGoal& test, const Chance& chance,
                            const std::function<bool()>& isLate, State& state) {
    const std::size_t crowd = crowdAfter(state.agentCount());
    for (;;) {
        const Input input = state.step < test.keys.size() ? test.keys[state.step] : Input();
        orFail(step(program, state, input, chance, {.threads = 1, .isCancelled = isLate}));
        if (isLate()) {
            co_return TooSlow;
        }
        if (state.agentCount() > crowd) {
            co_return Crowded;
        }
        const bool isLast = state.step >= test.steps;
        if (isLast || test.when != Goal::When::After) {
            const bool held = proposesAnything(program, test.probe, state, input, chance);
            if (isLast || held == (test.when == Goal::When::Within)) {
                co_return held ? Met : Missed;
            }
        }
        if (state.outcome != Outcome::Running) {
            co_return Ended;
        }
        co_await Pause();
    }
}

/// Runs a goal with each seed until one fails. It leaves the final state of the last run in `state`.
Task<GoalResult> checkGoal(const Program& program, const CompiledGoal& test, const CheckBounds& bounds,
                           std::optional<State>& state) {
    const Clock::time_point deadline = Clock::now() + bounds.timeForEachGoal;
    const std::function<bool()> isLate = [&] {
        return (bounds.isCancelled && bounds.isCancelled()) || Clock::now() > deadline;
    };
    GoalResult result{Met};
    for (std::uint64_t seed = 1; seed <= seedCount && result.isMet(); ++seed) {
        try {
            const SeededChance chance(seed);
            state = orFail(start(program, chance, test.scene));
            result.kind = co_await play(program, test, chance, isLate, *state);
            result.byLuckOnly = seed > 1 && result.kind == Missed;
        } catch (const Failure& failure) {
            result = {.kind = Failed, .problem = failure.diagnostic};
        }
        const std::uint64_t steps = state ? state->step : 0;
        result.step = result.isMet() ? std::max(result.step, steps) : steps;
    }
    co_return result;
}

Task<GoalReport> reportOn(Project project, CheckBounds bounds) {
    const CompiledGoals compiled = compileGoals(std::move(project));
    GoalReport report;
    for (const CompiledGoal& test : compiled.tests) {
        const bool allMetSoFar = std::ranges::all_of(report.results, &GoalResult::isMet);
        std::optional<State> state;
        const GoalResult result = co_await checkGoal(*compiled.program, test, bounds, state);
        report.results.push_back(result);
        if (state && (!report.ending || (allMetSoFar && !result.isMet()))) {
            report.ending = {compiled.program, std::move(*state)};
        }
    }
    co_return report;
}

} // namespace

int GoalReport::metCount() const {
    return static_cast<int>(std::ranges::count_if(results, &GoalResult::isMet));
}

Result<void> validateGoals(const Project& project) {
    return attempt([&] { compileGoals(project); });
}

Task<Result<GoalReport>> checkGoals(const Project& project, const CheckBounds& bounds) {
    return attemptTask(reportOn(project, bounds));
}

} // namespace mimica
