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

    /// The title is empty if the file gives none.
    std::string title;
    std::vector<Row> rows;
    /// A remark for each line next to the level's rows that was taken for a title, but might have been meant as a row.
    std::vector<Diagnostic> remarks;
};

/// Splits a UTF-8 text into levels, telling rows from titles and comments as docs/formats.md describes. `symbols` are
/// the legend's. Throws Failure if the text has no level.
[[nodiscard]] std::vector<LevelText> splitLevels(std::string_view bytes, std::u32string_view symbols);

} // namespace mimica
