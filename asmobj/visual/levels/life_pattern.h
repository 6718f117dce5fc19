#pragma once

#include "asmobj/visual/levels/level_text.h"

// Patterns of Conway's Life, in its two usual formats: plain text (.cells) and run lengths (.rle). Unlike a level, a
// pattern says nothing of the space round it.

namespace mimica {

/// Whether a UTF-8 text has RLE's header, "x = 3, y = 3", after any comments.
[[nodiscard]] bool isRle(std::string_view text);

/// Reads a pattern as a level whose rows have equal length. The pattern is centred in `columns` by `rows`, which grow
/// if it needs more room. `symbols` are the legend's; a live cell becomes its "O", or else its "*". Throws Failure.
[[nodiscard]] LevelText readPattern(std::string_view text, std::u32string_view symbols, int columns, int rows);

} // namespace mimica
