#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace mimica {

/// The spellings of an enumeration's values in files, in the order of the values.
template <typename Enum, std::size_t Size>
struct Names {
    std::array<std::string_view, Size> all;

    [[nodiscard]] constexpr std::string_view operator[](Enum value) const {
        return all.at(static_cast<std::size_t>(value));
    }

    [[nodiscard]] constexpr std::optional<Enum> find(std::string_view name) const {
        const auto found = std::find(all.begin(), all.end(), name);
        return found == all.end() ? std::nullopt : std::optional(static_cast<Enum>(found - all.begin()));
    }
};

} // namespace mimica
