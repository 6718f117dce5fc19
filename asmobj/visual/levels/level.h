#pragma once

#include "asmobj/model/scene.h"
#include "asmobj/visual/levels/level_text.h"

#include <string_view>

namespace mimica {

/// A parsed text level. It takes a few bytes a cell, however many characters stand on each.
struct LevelCells {
    static constexpr std::uint32_t empty = 0xffffffffU;

    int columns = 0;
    /// For each cell, the index of its entry in the legend, or `empty`. Rows may be shorter than `columns`.
    std::vector<std::u32string> rows;
    /// Notes for the user about how the file was read.
    std::vector<Diagnostic> remarks;

    /// Calls `visit` for each character in reading order, with the legend's placement and the centre of the cell.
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

/// Reads the cells of a text level. readLevel() explains the arguments.
template <typename Ref>
[[nodiscard]] Result<LevelCells>
readLevelCells(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend, std::size_t number = 1);

/// Reads a level that is given as its rows, in UTF-8. None of them is taken for a title or a gap between levels.
[[nodiscard]] Result<LevelCells> readRowCells(const std::vector<std::string>& rows,
                                              const std::vector<BasicLegendEntry<Id>>& legend);

/// Reads the cells of a Life pattern, centred in a scene of at least so many columns and rows; see readPattern().
template <typename Ref>
[[nodiscard]] Result<LevelCells>
readPatternCells(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend, int columns, int rows);

/// Returns `scene` with the size and the characters of a level, in reading order, and without its fills.
template <typename Ref>
[[nodiscard]] BasicScene<Ref> withLevel(BasicScene<Ref> scene, const LevelCells& cells,
                                        const std::vector<BasicLegendEntry<Ref>>& legend, int grid);

/// Reads a text level in UTF-8, and returns `scene` with that level, as withLevel() does. `Ref` is Id or std::string. A
/// space that is not in the legend is an empty cell, like the padding of a short row. `number` picks a level of a
/// collection, counting from 1.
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
