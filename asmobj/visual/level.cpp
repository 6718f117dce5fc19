#include "asmobj/visual/level.h"

#include "asmobj/model/limits.h"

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
    LevelReader(const std::vector<BasicLegendEntry<Ref>>& legend, int grid)
        : mLegend(legend), mGrid(grid), mSymbols(symbolsOf(legend)) {}

    void addRow(std::u32string_view row, std::uint32_t line) {
        ++mRows;
        // Where the legend has no space, spaces after a row are an editor's litter and not cells.
        if (mSymbols.find(U' ') == std::u32string::npos) {
            row = row.substr(0, row.find_last_not_of(U' ') + 1);
        }
        for (std::uint32_t column = 1; column <= row.size(); ++column) {
            addCell(row[column - 1], {line, column});
        }
    }

    void moveInto(BasicScene<Ref>& scene) {
        scene.columns = static_cast<int>(mColumns);
        scene.rows = static_cast<int>(mRows);
        scene.placements = Shared(std::move(mPlacements));
    }

private:
    void addCell(char32_t symbol, SourcePosition at) {
        const std::size_t entry = mSymbols.find(symbol);
        if (entry == std::u32string::npos && symbol != U' ') {
            fail(Problem::UnknownSymbol, {utf8::utf32to8(std::u32string(1, symbol)), utf8::utf32to8(mSymbols)}, at);
        }
        if (std::max(mRows, at.column) > limits::sceneCells) {
            refuseSize(at);
        }
        mColumns = std::max(mColumns, at.column);
        if (entry == std::u32string::npos) {
            return;
        }
        for (const Placement<Ref>& placement : mLegend[entry].placements) {
            if (mPlacements.size() == limits::agents) {
                refuseSize(at);
            }
            mPlacements.push_back(placement);
            mPlacements.back().position = Point{at.column - 0.5, mRows - 0.5} * mGrid;
        }
    }

    const std::vector<BasicLegendEntry<Ref>>& mLegend;
    int mGrid;
    /// Those of `mLegend`, in its order.
    std::u32string mSymbols;
    std::vector<Placement<Ref>> mPlacements;
    std::uint32_t mColumns = 0;
    std::uint32_t mRows = 0;
};

} // namespace

template <typename Ref>
Result<BasicScene<Ref>> readLevel(std::string_view bytes, const std::vector<BasicLegendEntry<Ref>>& legend, int grid,
                                  BasicScene<Ref> scene, std::size_t number) {
    return attempt([&] {
        LevelReader<Ref> reader(legend, grid);
        const std::vector<LevelText> levels = splitLevels(bytes, symbolsOf(legend));
        if (number == 0 || number > levels.size()) {
            fail(Problem::NoSuchLevel, {std::to_string(number), std::to_string(levels.size())}, {1, 1});
        }
        for (const LevelText::Row& row : levels[number - 1].rows) {
            reader.addRow(row.cells, row.line);
        }
        reader.moveInto(scene);
        return std::move(scene);
    });
}

template Result<BasicScene<Id>> readLevel(std::string_view, const std::vector<BasicLegendEntry<Id>>&, int,
                                          BasicScene<Id>, std::size_t);
template Result<BasicScene<std::string>> readLevel(std::string_view, const std::vector<BasicLegendEntry<std::string>>&,
                                                   int, BasicScene<std::string>, std::size_t);

} // namespace mimica
