#pragma once

#include "asmobj/support/diagnostic.h"
#include "asmobj/support/limits.h"

#include <functional>
#include <string_view>

namespace mimica {

/// What a search in a line gives when it finds nothing.
inline constexpr std::size_t notFound = std::u32string_view::npos;
/// The most rows that a level can have, and the most cells in each.
inline constexpr std::size_t longestSide = limits::sceneCells;

/// Visits each line of a UTF-8 file with its number, without a byte order mark or any system's line end.
/// Throws Failure at the first line that is not UTF-8.
void forEachLine(std::string_view bytes, const std::function<void(std::u32string_view, std::uint32_t)>& visit);

} // namespace mimica
