#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Whole numbers in the keys of states: seven bits a byte, so that a small one takes one byte.

namespace mimica::varint {

inline void put(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes.push_back(static_cast<char>(number | 0x80U));
    }
    bytes.push_back(static_cast<char>(number));
}

/// Decodes the number at the front of `bytes`, and removes it from there.
[[nodiscard]] inline std::uint64_t take(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

} // namespace mimica::varint
