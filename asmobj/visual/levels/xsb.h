#pragma once

#include <optional>
#include <string>
#include <vector>

// The shorthand that Sokoban's XSB files may use in place of plain rows.

namespace mimica::xsb {

/// Whether a legend's symbols are Sokoban's.
[[nodiscard]] bool isLegend(std::u32string_view symbols);

/// Expands a line to rows in the legend's own symbols: "3#" is "###", "2(#-)" is "#-#-", "|" ends a row, "-" and "_"
/// are floor, and p, P, b and B are @, +, $ and *. A symbol of the legend always means itself. Returns std::nullopt for
/// a line with anything else in it, or without a wall. Throws Failure if the rows are larger than a scene.
[[nodiscard]] std::optional<std::vector<std::u32string>> rowsOf(std::u32string_view line, std::u32string_view symbols);

} // namespace mimica::xsb
