#pragma once

#include "asmobj/model/scene.h"

#include <string_view>

namespace mimica {

/// `scene` with the size and the characters of a text level, in reading order. `Ref` is Id or std::string.
/// A space that the legend does not have is an empty cell, like the padding of a short row.
template <typename Ref>
[[nodiscard]] Result<BasicScene<Ref>>
readLevel(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend, int grid, BasicScene<Ref> scene);

} // namespace mimica
