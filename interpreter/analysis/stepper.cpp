#include "interpreter/analysis/stepper.h"

#include "asmobj/support/limits.h"
#include "interpreter/evaluate/proposer.h"
#include "interpreter/start.h"

namespace mimica {
namespace {

/// Whether a lasting class has several agents. They take their places in a new scene in order of id, which keys omit.
bool hasSeveralLasting(const Program& program, const State& state) {
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        if (program.classes[type].lifetime.lasts && state.tables[type].size() > 1) {
            return true;
        }
    }
    return false;
}

} // namespace

Stepper::Stepper(const ExplorationQuery& query, const Sensitivity& sensitivity, const State& usual,
                 InputBreadth breadth)
    : mQuery(query), mSensitivity(sensitivity), mKeys(*query.program, sensitivity, usual),
      mInputs(*query.program, sensitivity, query.keys, breadth), mProbeInputs(mInputs), mOutcomes(query.seed),
      mProbeOutcomes(query.seed) {}

void Stepper::forEachOutcome(EveryOutcome& outcomes, const std::function<Result<bool>()>& work) {
    outcomes.begin();
    for (std::size_t count = 1;; ++count) {
        const Result<bool> goesOn = work();
        if (!goesOn && !mFailure) {
            mFailure = goesOn.error();
        }
        if (!goesOn.value_or(true) || !outcomes.advance()) {
            return;
        }
        if (count == limits::outcomesOfStep) {
            mHasSkipped = true;
            return;
        }
    }
}

void Stepper::forEachStart(const Visit& visit) {
    forEachOutcome(mOutcomes,
                   [&] { return start(*mQuery.program, mOutcomes, mQuery.scene, mQuery.settings).map(visit); });
}

bool Stepper::forEachStep(const State& from, const Input& input, const Visit& visit) {
    bool goesOn = true;
    const StepOptions options{.threads = 1,
                              .activity = mQuery.question == ExplorationQuery::Question::Rules ? &mActivity : nullptr};
    forEachOutcome(mOutcomes, [&] {
        std::shared_ptr<StepScratch> scratch = std::move(mWorkingState.kept.scratch);
        mWorkingState = from;
        mWorkingState.kept.scratch = std::move(scratch);
        return step(*mQuery.program, mWorkingState, input, mOutcomes, options).map([&](std::size_t /*agents*/) {
            mHasUsedIds |=
                mWorkingState.sceneStart != from.sceneStart && hasSeveralLasting(*mQuery.program, mWorkingState);
            mInputs.follow(from, mWorkingState);
            goesOn = visit(mWorkingState);
            return goesOn;
        });
    });
    return goesOn;
}

bool Stepper::isSituation(const State& state) {
    bool holds = false;
    static const std::vector<Input> none(1);
    const std::vector<Input>& inputs = mSensitivity.readsInputLate ? mProbeInputs.in(state) : none;
    for (auto input = inputs.begin(); input != inputs.end() && !holds; ++input) {
        forEachOutcome(mProbeOutcomes, [&] {
            return attempt([&] {
                holds = proposesAnything(*mQuery.program, mQuery.probe, state, *input, mProbeOutcomes);
                return !holds;
            });
        });
    }
    return holds;
}

ExplorationResult::Gap Stepper::gap() const {
    using enum ExplorationResult::Gap;
    if (mFailure) {
        return ExplorationResult::Gap::Failure;
    }
    if (mSensitivity.readsAnything) {
        return UnknownFunction;
    }
    if (mHasUsedIds || mSensitivity.readsIds) {
        return Ids;
    }
    if (mOutcomes.hasSampled() || mProbeOutcomes.hasSampled()) {
        return RealDraws;
    }
    if (mHasSkipped) {
        return ManyOutcomes;
    }
    if (mQuery.usesDashboard && mSensitivity.readsDashboard) {
        return ExplorationResult::Gap::Dashboard;
    }
    if (mSensitivity.asks) {
        return Answers;
    }
    if (mQuery.program->usesPointer) {
        return ExplorationResult::Gap::Pointer;
    }
    return hasLeftOutInputs() ? Inputs : None;
}

} // namespace mimica
