#pragma once

#include "asmobj/model/scene.h"
#include "asmobj/visual/level_text.h"

#include <string_view>

namespace mimica {

/// `scene` with the size and the characters of a text level, in reading order. `Ref` is Id or std::string.
/// A space that the legend does not have is an empty cell, like the padding of a short row.
/// `number` picks a level of a collection, from 1.
template <typename Ref>
[[nodiscard]] Result<BasicScene<Ref>> readLevel(std::string_view bytes,
                                                const std::vector<BasicLegendEntry<Ref>>& legend, int grid,
                                                BasicScene<Ref> scene, std::size_t number = 1);

template <typename Ref>
[[nodiscard]] std::u32string symbolsOf(const std::vector<BasicLegendEntry<Ref>>& legend) {
    std::u32string symbols;
    for (const auto& entry : legend) {
        symbols += entry.symbol;
    }
    return symbols;
}

} // namespace mimica
