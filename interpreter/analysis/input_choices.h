#pragma once

#include "interpreter/analysis/sensitivity.h"

namespace mimica {

/// How much a search lets the player do in one step.
enum class InputBreadth : std::uint8_t {
    /// Press one key, or click once.
    OneAtATime,
    /// Any keys, pressed or only held, and one click. This is all that the stage passes on in one step.
    OneClick,
    /// Any keys and any number of clicks.
    Everything
};

/// Lists the inputs that a program's rules can tell apart. It is not thread-safe.
class InputChoices {
public:
    /// `program` and `sensitivity` must outlive this object. Keys that are not in `keys` are never tried.
    InputChoices(const Program& program, const Sensitivity& sensitivity, std::bitset<keyCount> keys,
                 InputBreadth breadth);

    /// The inputs to try in a state: the empty input first, and simpler ones before others. The list is valid until the
    /// next call.
    [[nodiscard]] const std::vector<Input>& in(const State& state);
    /// Checks a step for clickable characters at new places. If rules can test clicks after those moved, such clicks
    /// were not tried, and hasLeftOut() becomes true.
    void follow(const State& from, const State& to);
    /// Whether any input has been left out so far that rules might tell apart from the listed inputs.
    [[nodiscard]] bool hasLeftOut() const { return mHasLeftOut; }

private:
    /// The bodies that can be clicked, in an order that does not depend on ids.
    [[nodiscard]] std::vector<Box> bodiesIn(const State& state) const;
    void combine(const std::vector<Point>& clicks);

    const Program& mProgram;
    const Sensitivity& mSensitivity;
    InputBreadth mBreadth;
    /// An input for each way to use a single key.
    std::vector<Input> mKeys;
    /// The bodies that mInputs was made for.
    std::vector<Box> mBodies;
    std::vector<Input> mInputs;
    bool mHasLeftOut = false;
};

} // namespace mimica
