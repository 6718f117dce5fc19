#pragma once

#include "interpreter/analysis/sensitivity.h"

namespace mimica {

/// How much a search lets the player do in one step.
enum class Breadth : std::uint8_t {
    /// Press one key, or click once.
    OneAtATime,
    /// All that the stage passes on in one step: any keys, pressed or only held, and one click.
    OneClick,
    Everything
};

/// The inputs that a program's rules can tell apart. One thread uses it at a time.
class InputChoices {
public:
    /// The first two must outlive it. Only `keys` are used.
    InputChoices(const Program& program, const Sensitivity& sensitivity, std::bitset<keyCount> keys, Breadth breadth);

    /// No input comes first, and simpler ones come before others. They last until the next call.
    [[nodiscard]] const std::vector<Input>& in(const State& state);
    /// Notes a step, in case a click could have found a character where it was going.
    void follow(const State& from, const State& to);
    /// Whether any input has been left out so far that rules might tell from those that were listed.
    [[nodiscard]] bool hasLeftOut() const { return mHasLeftOut; }

private:
    /// Those that can be clicked, in an order that does not depend on ids.
    [[nodiscard]] std::vector<Box> bodiesIn(const State& state) const;
    void combine(const std::vector<Point>& clicks);

    const Program& mProgram;
    const Sensitivity& mSensitivity;
    Breadth mBreadth;
    /// Each way to use one key.
    std::vector<Input> mKeys;
    /// Those that mInputs were made for.
    std::vector<Box> mBodies;
    std::vector<Input> mInputs;
    bool mHasLeftOut = false;
};

} // namespace mimica
