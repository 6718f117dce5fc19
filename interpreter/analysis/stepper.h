#pragma once

#include "interpreter/analysis/exploration.h"
#include "interpreter/analysis/input_choices.h"
#include "interpreter/analysis/outcomes.h"
#include "interpreter/analysis/state_keys.h"
#include "interpreter/step.h"

namespace mimica {

/// Takes steps with the real interpreter, once for each outcome of the random draws. It is not thread-safe.
class Stepper {
public:
    /// Receives the state after each outcome, and returns whether to go on.
    using Visit = std::function<bool(const State&)>;

    /// `query` and `sensitivity` must outlive this object. For `usual`, see StateKeys.
    Stepper(const ExplorationQuery& query, const Sensitivity& sensitivity, const State& usual, InputBreadth breadth);

    [[nodiscard]] StateKeys& keys() { return mKeys; }
    void forEachStart(const Visit& visit);
    /// See InputChoices::in().
    [[nodiscard]] const std::vector<Input>& inputsIn(const State& state) { return mInputs.in(state); }
    /// Visits every outcome of one step. Returns false if `visit` asked to stop.
    bool forEachStep(const State& from, const Input& input, const Visit& visit);
    /// Whether the query's probe can hold in a state, with any of the inputs that it tests.
    [[nodiscard]] bool isSituation(const State& state);

    /// Why the steps taken so far may have missed some states, or Gap::None.
    [[nodiscard]] ExplorationResult::Gap gap() const;
    [[nodiscard]] bool hasLeftOutInputs() const { return mInputs.hasLeftOut() || mProbeInputs.hasLeftOut(); }
    [[nodiscard]] const std::optional<Diagnostic>& failure() const { return mFailure; }
    /// The rules that have fired so far. They are collected only for Question::Rules.
    [[nodiscard]] const std::map<Id, AgentId>& fired() const { return mActivity.fired; }

private:
    void forEachOutcome(EveryOutcome& outcomes, const std::function<Result<bool>()>& work);

    const ExplorationQuery& mQuery;
    const Sensitivity& mSensitivity;
    StateKeys mKeys;
    InputChoices mInputs;
    InputChoices mProbeInputs;
    EveryOutcome mOutcomes;
    /// The probe needs its own enumeration, since it runs while a step's outcomes are being enumerated.
    EveryOutcome mProbeOutcomes;
    Activity mActivity;
    /// Every step is taken on this one object, so that its scratch buffers, which refer to it, can be reused.
    State mWorkingState;
    bool mHasSkipped = false;
    bool mHasUsedIds = false;
    std::optional<Diagnostic> mFailure;
};

} // namespace mimica
