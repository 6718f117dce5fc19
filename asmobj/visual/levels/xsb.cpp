#include "asmobj/visual/levels/xsb.h"

#include "asmobj/support/diagnostic.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/levels/text_lines.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace mimica::xsb {

namespace {

constexpr std::size_t mostCells = longestSide * longestSide;

[[noreturn]] void refuseRunLength() {
    fail(Problem::LevelTooLarge, {std::to_string(longestSide), std::to_string(limits::agents)});
}

std::optional<char32_t> meaningOf(char32_t letter, std::u32string_view symbols) {
    constexpr std::u32string_view spellings = U"-_pPbB |";
    constexpr std::u32string_view meanings = U"  @+$* \n";
    if (symbols.find(letter) != notFound) {
        return letter;
    }
    const std::size_t index = spellings.find(letter);
    return index == notFound ? std::nullopt : std::optional(meanings[index]);
}

void repeat(std::u32string& cells, std::u32string_view part, std::size_t count) {
    if (cells.size() + part.size() * count > mostCells) {
        refuseRunLength();
    }
    for (; count > 0 && !part.empty(); --count) {
        cells += part;
    }
}

std::optional<std::u32string> expanded(std::u32string_view line, std::u32string_view symbols) {
    struct Group {
        std::u32string cells;
        std::size_t count = 1;
    };
    constexpr std::size_t deepest = 8;
    std::vector<Group> open(1);
    std::size_t count = 0;
    const auto takeCount = [&count] { return std::max<std::size_t>(std::exchange(count, 0), 1); };
    for (const char32_t letter : line) {
        if (const std::optional<char32_t> symbol = meaningOf(letter, symbols)) {
            repeat(open.back().cells, {&*symbol, 1}, takeCount());
        } else if (letter >= U'0' && letter <= U'9' && count <= longestSide) {
            count = 10 * count + (letter - U'0');
        } else if (letter == U'(' && open.size() <= deepest) {
            open.push_back({{}, takeCount()});
        } else if (letter == U')' && open.size() > 1 && count == 0) {
            const Group group = std::move(open.back());
            open.pop_back();
            repeat(open.back().cells, group.cells, group.count);
        } else {
            return std::nullopt;
        }
    }
    return open.size() == 1 && count == 0 ? std::optional(std::move(open.back().cells)) : std::nullopt;
}

} // namespace

bool isLegend(std::u32string_view symbols) {
    return std::ranges::all_of(std::u32string_view(U"#@$."),
                               [&](char32_t one) { return symbols.find(one) != notFound; });
}

std::optional<std::vector<std::u32string>> rowsOf(std::u32string_view line, std::u32string_view symbols) {
    std::optional<std::u32string> cells = line.find(U'#') == notFound ? std::nullopt : expanded(line, symbols);
    if (!cells) {
        return std::nullopt;
    }
    if (cells->ends_with(U'\n')) {
        cells->pop_back();
    }
    std::vector<std::u32string> rows;
    for (const auto row : std::views::split(*cells, U'\n')) {
        if (rows.size() == longestSide) {
            refuseRunLength();
        }
        // An empty row within a board is floor, and does not end the level.
        rows.emplace_back(row.empty() ? U" " : std::u32string(row.begin(), row.end()));
    }
    return rows;
}

} // namespace mimica::xsb
