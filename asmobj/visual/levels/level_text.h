#pragma once

#include "asmobj/support/diagnostic.h"

#include <string_view>

namespace mimica {

/// One level of a text file, before its symbols are looked up.
struct LevelText {
    struct Row {
        std::uint32_t line = 0;
        std::u32string cells;
    };

    /// Empty where the file gives none.
    std::string title;
    std::vector<Row> rows;
    /// One for each line beside its rows that was taken for a title, and might have been meant as a row.
    std::vector<Diagnostic> remarks;
};

/// Tells a UTF-8 text's levels from its titles and comments, as docs/formats.md describes. `symbols` are the legend's.
/// It throws Failure where there is no level.
[[nodiscard]] std::vector<LevelText> splitLevels(std::string_view bytes, std::u32string_view symbols);

} // namespace mimica
