#pragma once

#include "asmobj/support/id.h"

#include <string_view>

namespace mimica {

/// When something begins or ends.
struct Cue {
    /// Open means no cue: a beginning happens at once, and an end never happens.
    enum class When : std::uint8_t { Open, Steps, Signal };

    When when = When::Open;
    /// This is 0 unless `when` is Steps.
    int steps = 0;

    bool operator==(const Cue&) const = default;
};

/// The messages that act as start and stop signals. Followed by a space and the id of an animated value, such a message
/// is for that animated value alone.
inline constexpr std::string_view startSignal = "#start";
inline constexpr std::string_view stopSignal = "#stop";

/// When the characters of a class are on the stage.
struct Lifetime {
    /// When the characters placed in a scene appear. Steps count from the start of that scene.
    Cue appears;
    /// When a character leaves. Steps count from when it appeared.
    Cue leaves;
    /// A numeric attribute that is added to the steps of `appears`, or Id::None. ASM-OBJ also refers to it by id.
    Id delay = Id::None;
    /// Whether the characters are carried over into the next scene.
    bool lasts = false;
    /// Whether a character passes an edge that blocks others, and then leaves. It stays for one more step outside, so
    /// that what it hit on its way out still counts.
    bool leavesAtEdge = false;

    bool operator==(const Lifetime&) const = default;
};

} // namespace mimica
