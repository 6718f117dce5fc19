#pragma once

#include "asmobj/model/keys.h"
#include "asmobj/model/value.h"
#include "asmobj/support/geometry.h"

#include <bitset>
#include <optional>
#include <vector>

namespace mimica {

/// What a slider, a switch, a button or a sensor does to a world variable.
struct Adjustment {
    /// A pulse makes a Boolean true for one step.
    enum class How : std::uint8_t { Set, Add, Pulse };

    std::string variable;
    Value value;
    How how = How::Set;

    bool operator==(const Adjustment&) const = default;
};

/// What the player did between the last step and this one.
struct Input {
    /// Keys that went down since the last step.
    std::bitset<keyCount> pressed;
    /// Keys that are down now, or were at any moment since the last step after going down.
    std::bitset<keyCount> held;
    /// The points on the stage that were clicked.
    std::vector<Point> clicks;
    /// Changes to world variables. They are applied in this order, before any rule runs.
    std::vector<Adjustment> adjustments;
    /// The pointer does these three things after the clicks, in this order: its button stays down after the last click,
    /// it moves, and its button comes up.
    bool staysDown = false;
    std::optional<Point> pointer;
    bool letsGo = false;
    /// The answer to the first question that is waiting.
    std::optional<std::string> answer;

    void press(std::size_t key) {
        pressed.set(key);
        held.set(key);
    }

    bool operator==(const Input&) const = default;
};

} // namespace mimica
