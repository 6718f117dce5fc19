#pragma once

#include "asmobj/model/geometry.h"
#include "asmobj/model/keys.h"

#include <bitset>
#include <vector>

namespace mimica {

/// What the player did between the last step and this one.
struct Input {
    /// Keys that went down since the last step.
    std::bitset<keyCount> pressed;
    /// Keys that are down now, or were at any moment since the last step after going down.
    std::bitset<keyCount> held;
    /// Where on the stage she clicked.
    std::vector<Point> clicks;

    void press(std::size_t key) {
        pressed.set(key);
        held.set(key);
    }
};

} // namespace mimica
