#pragma once

#include "asmobj/support/id.h"

#include <string_view>

namespace mimica {

/// When something begins or ends.
struct Cue {
    /// An open beginning is at once, and an open end is never.
    enum class When : std::uint8_t { Open, Steps, Signal };

    When when = When::Open;
    /// 0 unless it goes by steps.
    int steps = 0;

    bool operator==(const Cue&) const = default;
};

/// The messages that are signals. With a space and an id after it, one is for that animated value alone.
inline constexpr std::string_view startSignal = "#start";
inline constexpr std::string_view stopSignal = "#stop";

/// When the characters of a class are on the stage.
struct Lifetime {
    /// For those that a scene starts with, from the start of that scene.
    Cue appears;
    /// From when it appeared.
    Cue leaves;
    /// A numeric attribute that is added to the steps of `appears`, or none. It goes by id in both formats.
    Id delay = Id::None;
    /// Whether it goes along into the next scene.
    bool lasts = false;

    bool operator==(const Lifetime&) const = default;
};

} // namespace mimica
