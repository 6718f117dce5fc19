#pragma once

#include "asmobj/support/names.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace mimica {

inline constexpr std::size_t keyCount = 42;

/// The keys that rules can test. A key is its index here; the arrows come first.
inline constexpr Names<std::size_t, keyCount> keyNames{
    {"Up", "Down", "Left", "Right", "Space", "Enter", "A", "B", "C", "D", "E", "F", "G", "H",
     "I",  "J",    "K",    "L",     "M",     "N",     "O", "P", "Q", "R", "S", "T", "U", "V",
     "W",  "X",    "Y",    "Z",     "0",     "1",     "2", "3", "4", "5", "6", "7", "8", "9"}};

/// The two sets of keys that steer, each in the order right, up, left, down.
inline constexpr std::array<std::string_view, 4> arrowKeys{"Right", "Up", "Left", "Down"};
inline constexpr std::array<std::string_view, 4> letterKeys{"D", "W", "A", "S"};

[[nodiscard]] constexpr bool isArrowKey(std::string_view name) {
    return std::ranges::count(arrowKeys, name) > 0;
}

[[nodiscard]] constexpr bool isSteeringKey(std::string_view name) {
    return isArrowKey(name) || std::ranges::count(letterKeys, name) > 0;
}

} // namespace mimica
