#pragma once

#include <string_view>

namespace mimica::xml {

/// The format version that this program writes, and the newest that it reads.
inline constexpr int formatVersion = 2;

inline constexpr std::string_view projectRoot = "Project";
inline constexpr std::string_view environmentRoot = "Environment";

/// The text of a file in schemas/, as compiled into the program; empty for any other name.
[[nodiscard]] std::string_view schemaText(std::string_view fileName);

} // namespace mimica::xml
