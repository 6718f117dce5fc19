#pragma once

#include "interpreter/compile/program.h"

// Keeps the world variables that follow a formula or data up to date.

namespace mimica {

class Evaluator;

/// The value of a world variable, or std::nullopt if it has none, as with the mean over no agents.
[[nodiscard]] std::optional<Value> worldValue(const Program& program, const State& state, std::size_t index);

/// Changes the world variables of one state, and updates the formulas that depend on them. Its functions throw Failure.
class WorldValues {
public:
    /// What happens when a formula that a rule needs has no value.
    enum class OnNoValue : std::uint8_t { Fail, KeepOldValue };

    WorldValues(const Program& program, State& state, OnNoValue onNoValue = OnNoValue::Fail);

    void adjust(std::span<const Adjustment> adjustments);
    void endPulses(std::span<const Adjustment> adjustments);
    /// Records the given values of all world variables as those of one step ago, for Earlier.
    void remember(std::span<const double> values);
    /// Call this after the characters or the step count have changed. It loads the data rows for that step, and makes
    /// the formulas that read the run due.
    void followRun();

    /// Evaluates, once each, the formulas whose inputs have changed since construction or the last call, whoever
    /// changed them. Returns how many were evaluated.
    std::size_t propagate();
    /// Evaluates all formulas, and gives earlier values to the variables that lack them. Use it for a state that is
    /// new, or was carried over from another program.
    void workOutAll();

private:
    [[nodiscard]] double evaluate(const Formula& formula, Evaluator& evaluator) const;

    const Program& mProgram;
    State& mState;
    OnNoValue mOnNoValue;
    /// The values from which the formulas were last evaluated. The list is empty if the program has no formulas.
    std::vector<double> mSeen;
    bool mHasRunChanged = false;
    bool mIsAllDue = false;
};

} // namespace mimica
