#pragma once

#include "asmobj/model/keys.h"

#include <bitset>

namespace mimica {

/// What the player did between the last step and this one.
struct Input {
    /// Keys that went down since the last step.
    std::bitset<keyCount> pressed;
    /// Keys that are down now, or were at any moment since the last step after going down.
    std::bitset<keyCount> held;

    void press(std::size_t key) {
        pressed.set(key);
        held.set(key);
    }
};

} // namespace mimica
