#pragma once

#include "interpreter/analysis/exploration.h"
#include "interpreter/analysis/outcomes.h"
#include "interpreter/analysis/state_keys.h"
#include "interpreter/step.h"

namespace mimica {

/// Takes steps with the real interpreter, in every way that chance allows. One thread uses it at a time.
class Stepper {
public:
    /// Is shown each outcome, and says whether to go on.
    using Visit = std::function<bool(const State&)>;

    /// The first two must outlive it. For `usual`, see StateKeys.
    Stepper(const Inquiry& inquiry, const Sensitivity& sensitivity, const State& usual);

    [[nodiscard]] StateKeys& keys() { return mKeys; }
    void forEachStart(const Visit& visit);
    void forEachStep(const State& from, std::optional<std::size_t> key, const Visit& visit);
    /// Whether the inquiry's probe can hold.
    [[nodiscard]] bool isSituation(const State& state);

    /// What has been left out so far.
    [[nodiscard]] Discovery::Gap gap() const;
    [[nodiscard]] const std::optional<Diagnostic>& failure() const { return mFailure; }
    /// For the question about rules: those that have fired so far.
    [[nodiscard]] const std::map<Id, AgentId>& fired() const { return mActivity.fired; }

private:
    void forEachOutcome(EveryOutcome& outcomes, const std::function<Result<bool>()>& work);

    const Inquiry& mInquiry;
    StateKeys mKeys;
    EveryOutcome mOutcomes;
    /// The probe is asked in the middle of a step's outcomes.
    EveryOutcome mProbeOutcomes;
    Activity mActivity;
    /// Stepping always at one address lets it keep its working memory.
    State mScratch;
    bool mHasSkipped = false;
    bool mHasUsedIds = false;
    std::optional<Diagnostic> mFailure;
};

[[nodiscard]] Input inputOf(std::optional<std::size_t> key);

} // namespace mimica
