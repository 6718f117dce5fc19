#pragma once

#include "asmobj/model/diagnostic.h"

#include <functional>
#include <string_view>

namespace mimica {

/// Visits each line of a UTF-8 file with its number, without a byte order mark or any system's line end.
/// Throws Failure at the first line that is not UTF-8.
void forEachLine(std::string_view bytes, const std::function<void(std::u32string_view, std::uint32_t)>& visit);

} // namespace mimica
