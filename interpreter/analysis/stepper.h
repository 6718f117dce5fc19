#pragma once

#include "interpreter/analysis/exploration.h"
#include "interpreter/analysis/input_choices.h"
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
    Stepper(const Inquiry& inquiry, const Sensitivity& sensitivity, const State& usual, Breadth breadth);

    [[nodiscard]] StateKeys& keys() { return mKeys; }
    void forEachStart(const Visit& visit);
    /// See InputChoices::in().
    [[nodiscard]] const std::vector<Input>& inputsIn(const State& state) { return mInputs.in(state); }
    /// Returns whether `visit` would go on.
    bool forEachStep(const State& from, const Input& input, const Visit& visit);
    /// Whether the inquiry's probe can hold, with any input that it tests.
    [[nodiscard]] bool isSituation(const State& state);

    /// What has been left out so far.
    [[nodiscard]] Discovery::Gap gap() const;
    [[nodiscard]] bool hasLeftOutInputs() const { return mInputs.hasLeftOut() || mProbeInputs.hasLeftOut(); }
    [[nodiscard]] const std::optional<Diagnostic>& failure() const { return mFailure; }
    /// For the question about rules: those that have fired so far.
    [[nodiscard]] const std::map<Id, AgentId>& fired() const { return mActivity.fired; }

private:
    void forEachOutcome(EveryOutcome& outcomes, const std::function<Result<bool>()>& work);

    const Inquiry& mInquiry;
    const Sensitivity& mSensitivity;
    StateKeys mKeys;
    InputChoices mInputs;
    InputChoices mProbeInputs;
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

} // namespace mimica
