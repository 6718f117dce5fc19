#pragma once

#include "asmobj/model/scene.h"
#include "asmobj/visual/levels/level_text.h"

#include <string_view>

namespace mimica {

/// A text level, at a few bytes a cell however many characters it has.
struct LevelCells {
    static constexpr std::uint32_t empty = 0xffffffffU;

    int columns = 0;
    /// For each cell, the place of its entry in the legend. Rows may be short.
    std::vector<std::u32string> rows;
    /// What the user should hear of how the file was read.
    std::vector<Diagnostic> remarks;

    /// Visits each character in reading order, as the legend has it, with its position.
    template <typename Ref, typename Visit>
    void forEachCharacter(const std::vector<BasicLegendEntry<Ref>>& legend, int grid, const Visit& visit) const {
        for (std::uint32_t row = 0; row < rows.size(); ++row) {
            for (std::uint32_t column = 0; column < rows[row].size(); ++column) {
                for (std::size_t index = 0;
                     rows[row][column] != empty && index < legend[rows[row][column]].placements.size(); ++index) {
                    visit(legend[rows[row][column]].placements[index], Point{column + 0.5, row + 0.5} * grid);
                }
            }
        }
    }
};

/// See readLevel().
template <typename Ref>
[[nodiscard]] Result<LevelCells>
readLevelCells(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend, std::size_t number = 1);

/// The cells of a Life pattern, in the middle of a scene of at least so many columns and rows; see readPattern().
template <typename Ref>
[[nodiscard]] Result<LevelCells>
readPatternCells(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend, int columns, int rows);

/// `scene` with the size and the characters of a level, in reading order.
template <typename Ref>
[[nodiscard]] BasicScene<Ref> withLevel(BasicScene<Ref> scene, const LevelCells& cells,
                                        const std::vector<BasicLegendEntry<Ref>>& legend, int grid);

/// The same for a text level in UTF-8. `Ref` is Id or std::string.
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
