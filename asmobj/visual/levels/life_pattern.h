#pragma once

#include "asmobj/visual/levels/level_text.h"

// Patterns of Conway's Life, in its two usual formats: plain text (.cells) and run lengths (.rle). Unlike a level, a
// pattern says nothing of the space round it.

namespace mimica {

/// Whether a UTF-8 text has RLE's header, "x = 3, y = 3", after any comments.
[[nodiscard]] bool isRle(std::string_view text);

/// A pattern as a level with rows of one length. It lies in the middle of so many columns and rows, or of more where
/// it needs them to have room. `symbols` are the legend's: a live cell is its "O" or else its "*". It throws Failure.
[[nodiscard]] LevelText readPattern(std::string_view text, std::u32string_view symbols, int columns, int rows);

} // namespace mimica
