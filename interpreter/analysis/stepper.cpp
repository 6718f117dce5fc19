#include "interpreter/analysis/stepper.h"

#include "asmobj/model/limits.h"
#include "interpreter/proposer.h"
#include "interpreter/start.h"

namespace mimica {
namespace {

/// Characters that last take their places in a new scene in the order of their ids.
bool hasSeveralLasting(const Program& program, const State& state) {
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        if (program.classes[type].lifetime.lasts && state.tables[type].size() > 1) {
            return true;
        }
    }
    return false;
}

} // namespace

Input inputOf(std::optional<std::size_t> key) {
    Input input;
    if (key) {
        input.press(*key);
    }
    return input;
}

Stepper::Stepper(const Inquiry& inquiry, const Sensitivity& sensitivity, const State& usual)
    : mInquiry(inquiry), mKeys(*inquiry.program, sensitivity, usual), mOutcomes(inquiry.seed),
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

void Stepper::forEachStep(const State& from, std::optional<std::size_t> key, const Visit& visit) {
    const Input input = inputOf(key);
    const StepOptions options{.threads = 1,
                              .activity = mInquiry.question == Inquiry::Question::Rules ? &mActivity : nullptr};
    forEachOutcome(mOutcomes, [&] {
        std::shared_ptr<Workroom> room = std::move(mScratch.kept.room);
        mScratch = from;
        mScratch.kept.room = std::move(room);
        return step(*mInquiry.program, mScratch, input, mOutcomes, options).map([&](std::size_t /*agents*/) {
            mHasUsedIds |= mScratch.sceneStart != from.sceneStart && hasSeveralLasting(*mInquiry.program, mScratch);
            return visit(mScratch);
        });
    });
}

bool Stepper::isSituation(const State& state) {
    bool holds = false;
    forEachOutcome(mProbeOutcomes, [&] {
        return attempt([&] {
            holds = proposesAnything(*mInquiry.program, mInquiry.probe, state, {}, mProbeOutcomes);
            return !holds;
        });
    });
    return holds;
}

Discovery::Gap Stepper::gap() const {
    using enum Discovery::Gap;
    if (mFailure) {
        return Discovery::Gap::Failure;
    }
    if (mHasUsedIds) {
        return Ids;
    }
    if (mOutcomes.hasSampled() || mProbeOutcomes.hasSampled()) {
        return RealDraws;
    }
    return mHasSkipped ? ManyOutcomes : None;
}

} // namespace mimica
