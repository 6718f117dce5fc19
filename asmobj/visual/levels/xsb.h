#pragma once

#include <optional>
#include <string>
#include <vector>

// What Sokoban's XSB files may write in place of plain rows.

namespace mimica::xsb {

/// Whether a legend's symbols are Sokoban's.
[[nodiscard]] bool isLegend(std::u32string_view symbols);

/// The rows that a line stands for, in the legend's own symbols: "3#" is "###", "2(#-)" is "#-#-", "|" ends a row,
/// "-" and "_" are floor, and p, P, b and B are @, +, $ and *. A symbol of the legend always means itself. None for a
/// line with anything else in it, or without a wall. It throws Failure where they are larger than a scene.
[[nodiscard]] std::optional<std::vector<std::u32string>> rowsOf(std::u32string_view line, std::u32string_view symbols);

} // namespace mimica::xsb
