#include "asmobj/visual/levels/level.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/levels/life_pattern.h"

#include <utf8.h>

#include <algorithm>

namespace mimica {
namespace {

[[noreturn]] void refuseSize(SourcePosition position) {
    fail(Problem::LevelTooLarge, {std::to_string(limits::sceneCells), std::to_string(limits::agents)}, position);
}

template <typename Ref>
class LevelReader {
public:
    explicit LevelReader(const std::vector<BasicLegendEntry<Ref>>& legend)
        : mLegend(legend), mSymbols(symbolsOf(legend)) {}

    LevelCells cells;

    void addRow(std::u32string_view row, std::uint32_t line) {
        cells.rows.emplace_back().reserve(std::min<std::size_t>(row.size(), limits::sceneCells));
        // If a space is not in the legend, trailing spaces were left by a text editor and are not cells.
        if (mSymbols.find(U' ') == std::u32string::npos) {
            row = row.substr(0, row.find_last_not_of(U' ') + 1);
        }
        for (std::uint32_t column = 1; column <= row.size(); ++column) {
            addCell(row[column - 1], {line, column});
        }
    }

private:
    void addCell(char32_t symbol, SourcePosition at) {
        const std::size_t entry = mSymbols.find(symbol);
        if (entry == std::u32string::npos && symbol != U' ') {
            fail(Problem::UnknownSymbol, {utf8::utf32to8(std::u32string(1, symbol)), utf8::utf32to8(mSymbols)}, at);
        }
        const bool isEmpty = entry == std::u32string::npos;
        mCharacters += isEmpty ? 0 : mLegend[entry].placements.size();
        if (std::max<std::size_t>(cells.rows.size(), at.column) > limits::sceneCells || mCharacters > limits::agents) {
            refuseSize(at);
        }
        cells.columns = std::max(cells.columns, static_cast<int>(at.column));
        cells.rows.back().push_back(isEmpty ? LevelCells::empty : static_cast<std::uint32_t>(entry));
    }

    const std::vector<BasicLegendEntry<Ref>>& mLegend;
    /// The symbols of `mLegend`, in its order.
    std::u32string mSymbols;
    std::size_t mCharacters = 0;
};

} // namespace

template <typename Ref>
Result<LevelCells> readLevelCells(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend,
                                  std::size_t number) {
    return attempt([&] {
        LevelReader<Ref> reader(legend);
        const std::vector<LevelText> levels = splitLevels(bytes, symbolsOf(legend));
        if (number == 0 || number > levels.size()) {
            fail(Problem::NoSuchLevel, {std::to_string(number), std::to_string(levels.size())}, {1, 1});
        }
        for (const LevelText::Row& row : levels[number - 1].rows) {
            reader.addRow(row.cells, row.line);
        }
        reader.cells.remarks = levels[number - 1].remarks;
        return std::move(reader.cells);
    });
}

Result<LevelCells> readRowCells(const std::vector<std::string>& rows, const std::vector<BasicLegendEntry<Id>>& legend) {
    return attempt([&] {
        LevelReader<Id> reader(legend);
        for (std::uint32_t line = 1; line <= rows.size(); ++line) {
            const std::u32string row = utf8::utf8to32(utf8::replace_invalid(rows[line - 1]));
            if (std::max<std::size_t>(line, row.size()) > limits::sceneCells) {
                refuseSize({line, 1});
            }
            reader.addRow(row, line);
            reader.cells.columns = std::max(reader.cells.columns, static_cast<int>(row.size()));
        }
        return std::move(reader.cells);
    });
}

template <typename Ref>
Result<LevelCells> readPatternCells(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend,
                                    int columns, int rows) {
    return attempt([&] {
        LevelReader<Ref> reader(legend);
        const LevelText level = readPattern(bytes, symbolsOf(legend), columns, rows);
        for (const LevelText::Row& row : level.rows) {
            reader.addRow(row.cells, row.line);
        }
        reader.cells.columns = static_cast<int>(level.rows.front().cells.size());
        reader.cells.remarks = level.remarks;
        return std::move(reader.cells);
    });
}

template <typename Ref>
BasicScene<Ref> withLevel(BasicScene<Ref> scene, const LevelCells& cells,
                          const std::vector<BasicLegendEntry<Ref>>& legend, int grid) {
    std::vector<Placement<Ref>> placements;
    cells.forEachCharacter(legend, grid, [&](const Placement<Ref>& placement, Point position) {
        placements.emplace_back(placement).position = position;
    });
    scene.columns = cells.columns;
    scene.rows = static_cast<int>(cells.rows.size());
    scene.placements = Shared(std::move(placements));
    scene.fills.clear();
    return scene;
}

template <typename Ref>
Result<BasicScene<Ref>> readLevel(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend, int grid,
                                  BasicScene<Ref> scene, std::size_t number) {
    return readLevelCells(bytes, legend, number).map([&](const LevelCells& cells) {
        return withLevel(std::move(scene), cells, legend, grid);
    });
}

template Result<LevelCells> readLevelCells(std::string_view, const std::vector<BasicLegendEntry<std::string>>&,
                                           std::size_t);
template Result<LevelCells> readLevelCells(std::string_view, const std::vector<BasicLegendEntry<Id>>&, std::size_t);
template Result<LevelCells> readPatternCells(std::string_view, const std::vector<BasicLegendEntry<std::string>>&, int,
                                             int);
template Result<LevelCells> readPatternCells(std::string_view, const std::vector<BasicLegendEntry<Id>>&, int, int);
template BasicScene<Id> withLevel(BasicScene<Id>, const LevelCells&, const std::vector<BasicLegendEntry<Id>>&, int);
template Result<BasicScene<Id>> readLevel(std::string_view, const std::vector<BasicLegendEntry<Id>>&, int,
                                          BasicScene<Id>, std::size_t);
template Result<BasicScene<std::string>> readLevel(std::string_view, const std::vector<BasicLegendEntry<std::string>>&,
                                                   int, BasicScene<std::string>, std::size_t);

} // namespace mimica
