#include "asmobj/visual/levels/life_pattern.h"

#include "asmobj/support/limits.h"
#include "asmobj/support/trimmed.h"
#include "asmobj/visual/levels/text_lines.h"

#include <utf8.h>

#include <algorithm>
#include <utility>

namespace mimica {

namespace {

/// The empty cells kept on each side of a pattern. A glider takes four steps to cross one cell.
constexpr std::size_t margin = 16;

/// A line in lower case and without spaces.
std::string squeezed(std::u32string_view line) {
    std::u32string text(line);
    std::erase_if(text, [](char32_t letter) { return letter == U' ' || letter == U'\t'; });
    std::ranges::transform(text, text.begin(),
                           [](char32_t letter) { return letter >= U'A' && letter <= U'Z' ? letter + 32 : letter; });
    return utf8::utf32to8(text);
}

class PatternReader {
public:
    explicit PatternReader(std::u32string_view symbols)
        : mSymbols(symbols), mLive(has(U'*') && !has(U'O') ? U'*' : U'O'), mDead(has(U'.') ? U'.' : U' ') {}

    void readCells(std::string_view text) {
        forEachLine(text, [this](std::u32string_view line, std::uint32_t number) {
            if (line.starts_with(U'!')) {
                return;
            }
            addRows(1, {number, 1});
            line = line.substr(0, line.find_last_not_of(U" \t") + 1);
            for (std::uint32_t column = 1; column <= line.size(); ++column) {
                add(meaningInCells(line[column - 1]), 1, {number, column});
            }
        });
    }

    void readRle(std::string_view text) {
        bool hasHeader = false;
        SourcePosition end;
        forEachLine(text, [&](std::u32string_view line, std::uint32_t number) {
            const std::string plain = squeezed(line);
            if (mIsFinished || plain.empty() || plain.starts_with('#')) {
                return;
            }
            end = {number, 1};
            if (!std::exchange(hasHeader, true)) {
                addRows(1, end);
                if (plain.starts_with("x=")) {
                    readHeader(plain, end);
                    return;
                }
            }
            for (std::uint32_t column = 1; column <= line.size() && !mIsFinished; ++column) {
                takeRun(line[column - 1], {number, column});
            }
        });
        if (hasHeader && !mIsFinished) {
            fail(Problem::TruncatedXml, {}, end);
        }
    }

    [[nodiscard]] LevelText centred(std::size_t columns, std::size_t rows) {
        std::vector<LevelText::Row>& pattern = mLevel.rows;
        while (!pattern.empty() && pattern.back().cells.empty()) {
            pattern.pop_back();
        }
        if (pattern.empty()) {
            fail(Problem::EmptyLevel, {}, {1, 1});
        }
        const std::size_t width = std::ranges::max_element(pattern, {}, [](const LevelText::Row& row) {
                                      return row.cells.size();
                                  })->cells.size();
        columns = std::min(std::max(columns, width + 2 * margin), longestSide);
        rows = std::min(std::max(rows, pattern.size() + 2 * margin), longestSide);
        pattern.insert(pattern.begin(), (rows - pattern.size()) / 2, {});
        pattern.resize(rows);
        for (LevelText::Row& row : pattern) {
            row.cells.insert(0, (columns - width) / 2, mDead);
            row.cells.resize(columns, mDead);
        }
        return std::move(mLevel);
    }

private:
    [[nodiscard]] bool has(char32_t symbol) const { return mSymbols.find(symbol) != notFound; }

    [[nodiscard]] char32_t meaningInCells(char32_t letter) const {
        if (letter == U'.' || letter == U' ') {
            return mDead;
        }
        return !has(letter) && std::u32string_view(U"Oo*").find(letter) != notFound ? mLive : letter;
    }

    void readHeader(const std::string& header, SourcePosition at) {
        const std::size_t start = header.find("rule=");
        const std::string rule = start == notFound ? "life" : header.substr(start + 5);
        if (std::ranges::count(std::array{"b3/s23", "s23/b3", "23/3", "life"}, rule) == 0) {
            mLevel.remarks.push_back({Problem::OtherLifeRule, {rule}, at});
        }
    }

    void takeRun(char32_t letter, SourcePosition at) {
        if (letter >= U'0' && letter <= U'9') {
            mCount = std::min(10 * mCount + (letter - U'0'), longestSide + 1);
        } else if (letter == U'!') {
            mIsFinished = true;
        } else if (letter != U' ' && letter != U'\t') {
            const std::size_t count = std::max<std::size_t>(std::exchange(mCount, 0), 1);
            if (letter == U'$') {
                addRows(count, at);
            } else {
                add(letter == U'b' || letter == U'.' ? mDead : letter == U'o' ? mLive : letter, count, at);
            }
        }
    }

    static void requireRoom(std::size_t cells, SourcePosition at) {
        if (cells > longestSide) {
            fail(Problem::LevelTooLarge, {std::to_string(longestSide), std::to_string(limits::agents)}, at);
        }
    }

    void addRows(std::size_t count, SourcePosition at) {
        requireRoom(mLevel.rows.size() + count, at);
        mLevel.rows.resize(mLevel.rows.size() + count, {at.line});
    }

    void add(char32_t symbol, std::size_t count, SourcePosition at) {
        if (symbol != mDead && !has(symbol)) {
            fail(Problem::UnknownSymbol,
                 {utf8::utf32to8(std::u32string(1, symbol)), utf8::utf32to8(std::u32string(mSymbols))}, at);
        }
        requireRoom(mLevel.rows.back().cells.size() + count, at);
        mLevel.rows.back().cells.append(count, symbol);
    }

    std::u32string_view mSymbols;
    char32_t mLive;
    char32_t mDead;
    LevelText mLevel;
    /// The run length whose digits are being read. They may continue on the next line.
    std::size_t mCount = 0;
    bool mIsFinished = false;
};

} // namespace

bool isRle(std::string_view text) {
    for (text = trimmed(text); text.starts_with('#');) {
        text = trimmed(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
    }
    return text.starts_with('x') && trimmed(text.substr(1)).starts_with('=');
}

LevelText readPattern(std::string_view text, std::u32string_view symbols, int columns, int rows) {
    PatternReader reader(symbols);
    // A short pattern is often passed on without its header. Plain text has no "$", and "!" only before a comment.
    isRle(text) || (trimmed(text).ends_with('!') && text.find('$') != notFound) ? reader.readRle(text)
                                                                                : reader.readCells(text);
    return reader.centred(static_cast<std::size_t>(columns), static_cast<std::size_t>(rows));
}

} // namespace mimica
