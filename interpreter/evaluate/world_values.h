#pragma once

#include "interpreter/compile/program.h"

// Keeps the world variables that follow a formula or data up to date.

namespace mimica {

class Evaluator;

/// None where a formula has no value, as the mean of nobody has none.
[[nodiscard]] std::optional<Value> worldValue(const Program& program, const State& state, std::size_t index);

/// Changes the world variables of one state, and then passes the changes on. All of it throws Failure.
class WorldValues {
public:
    /// What becomes of a needed formula that has no value: it fails, or keeps the value that it had.
    enum class Lapse : std::uint8_t { Fails, IsPassedOver };

    WorldValues(const Program& program, State& state, Lapse lapse = Lapse::Fails);

    void adjust(std::span<const Adjustment> adjustments);
    void endPulses(std::span<const Adjustment> adjustments);
    /// Notes the values of all variables as those of one step ago.
    void remember(std::span<const double> values);
    /// Comes after the characters or the step have changed, and takes the data's row for that step.
    void followRun();

    /// Works out, once each, the formulas that read what has changed since this was made or last called, whoever
    /// changed it. Returns how many those were.
    std::size_t propagate();
    /// For a state that is new, or new to the program: works out all, and gives a past to what has none.
    void workOutAll();

private:
    [[nodiscard]] double evaluate(const Formula& formula, Evaluator& evaluator) const;

    const Program& mProgram;
    State& mState;
    Lapse mLapse;
    /// The values that the formulas were last worked out from; empty where there are none.
    std::vector<double> mSeen;
    bool mHasRunChanged = false;
    bool mIsAllDue = false;
};

} // namespace mimica
