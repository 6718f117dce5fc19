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

Stepper::Stepper(const Inquiry& inquiry, const Sensitivity& sensitivity, const State& usual, Breadth breadth)
    : mInquiry(inquiry), mSensitivity(sensitivity), mKeys(*inquiry.program, sensitivity, usual),
      mInputs(*inquiry.program, sensitivity, inquiry.keys, breadth), mProbeInputs(mInputs), mOutcomes(inquiry.seed),
      mProbeOutcomes(inquiry.seed) {}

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
                   [&] { return start(*mInquiry.program, mOutcomes, mInquiry.scene, mInquiry.settings).map(visit); });
}

bool Stepper::forEachStep(const State& from, const Input& input, const Visit& visit) {
    bool goesOn = true;
    const StepOptions options{.threads = 1,
                              .activity = mInquiry.question == Inquiry::Question::Rules ? &mActivity : nullptr};
    forEachOutcome(mOutcomes, [&] {
        std::shared_ptr<StepScratch> room = std::move(mScratch.kept.room);
        mScratch = from;
        mScratch.kept.room = std::move(room);
        return step(*mInquiry.program, mScratch, input, mOutcomes, options).map([&](std::size_t /*agents*/) {
            mHasUsedIds |= mScratch.sceneStart != from.sceneStart && hasSeveralLasting(*mInquiry.program, mScratch);
            mInputs.follow(from, mScratch);
            goesOn = visit(mScratch);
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
                holds = proposesAnything(*mInquiry.program, mInquiry.probe, state, *input, mProbeOutcomes);
                return !holds;
            });
        });
    }
    return holds;
}

Discovery::Gap Stepper::gap() const {
    using enum Discovery::Gap;
    if (mFailure) {
        return Discovery::Gap::Failure;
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
    if (mInquiry.usesDashboard && mSensitivity.readsDashboard) {
        return Discovery::Gap::Dashboard;
    }
    return hasLeftOutInputs() ? Inputs : None;
}

} // namespace mimica
