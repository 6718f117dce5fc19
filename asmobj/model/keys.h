#pragma once

#include "asmobj/support/names.h"

#include <cstddef>

namespace mimica {

inline constexpr std::size_t keyCount = 42;

/// The keys that rules can test. A key is its index here; the arrows come first.
inline constexpr Names<std::size_t, keyCount> keyNames{
    {"Up", "Down", "Left", "Right", "Space", "Enter", "A", "B", "C", "D", "E", "F", "G", "H",
     "I",  "J",    "K",    "L",     "M",     "N",     "O", "P", "Q", "R", "S", "T", "U", "V",
     "W",  "X",    "Y",    "Z",     "0",     "1",     "2", "3", "4", "5", "6", "7", "8", "9"}};

[[nodiscard]] constexpr bool isArrowKey(std::string_view name) {
    return keyNames.find(name).value_or(keyCount) < 4;
}

} // namespace mimica
