#include "asmobj/visual/levels/level_text.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/levels/text_lines.h"
#include "asmobj/visual/levels/xsb.h"

#include <utf8.h>

#include <algorithm>
#include <optional>

namespace mimica {

namespace {

struct Line : LevelText::Row {
    enum class Kind : std::uint8_t { Blank, Row, Words, Comment };

    Kind kind = Kind::Blank;
    /// For a line of Words: whether it might be a mistyped row.
    bool isDoubtful = false;
};

std::u32string_view trimmed(std::u32string_view text) {
    const std::size_t first = text.find_first_not_of(U" \t");
    return first == notFound ? std::u32string_view() : text.substr(first, text.find_last_not_of(U" \t") + 1 - first);
}

bool isDigit(char32_t letter) {
    return letter >= U'0' && letter <= U'9';
}

/// Whether a line is a level's number, such as "7.", "7)" or "#7". Digits that are symbols of the legend do not count.
bool isNumbering(std::u32string_view text, std::u32string_view symbols) {
    if (text.starts_with(U'#')) {
        text.remove_prefix(1);
    } else if (text.ends_with(U'.') || text.ends_with(U')')) {
        text.remove_suffix(1);
    }
    text = trimmed(text);
    return !text.empty() && std::ranges::all_of(text, [&](char32_t letter) {
        return isDigit(letter) && symbols.find(letter) == notFound;
    });
}

Line::Kind kindOf(std::u32string_view text, std::u32string_view symbols) {
    text = trimmed(text);
    if (text.empty()) {
        return Line::Kind::Blank;
    }
    if ((text.front() == U';' || text.front() == U'!') && symbols.find(text.front()) == notFound) {
        return Line::Kind::Comment;
    }
    if (isNumbering(text, symbols)) {
        return Line::Kind::Words;
    }
    std::ptrdiff_t balance = 0;
    for (const char32_t letter : text) {
        if (letter != U' ') {
            balance += symbols.find(letter) == notFound ? -1 : 1;
        }
    }
    return balance < 0 ? Line::Kind::Words : Line::Kind::Row;
}

std::vector<Line> linesOf(std::string_view utf8, std::u32string_view symbols) {
    // Without a limit, run-length encoding could make a small file fill the memory.
    constexpr std::size_t mostCells = std::size_t{2} * limits::sceneCells * limits::sceneCells;
    const bool isSokoban = xsb::isLegend(symbols);
    std::vector<Line> lines;
    std::size_t cells = 0;
    forEachLine(utf8, [&](std::u32string_view text, std::uint32_t number) {
        const auto refuseSize = [number] {
            fail(Problem::LevelTooLarge, {std::to_string(limits::sceneCells), std::to_string(limits::agents)},
                 {number, 1});
        };
        const auto rows = attempt([&] { return isSokoban ? xsb::rowsOf(text, symbols) : std::nullopt; });
        if (!rows) {
            refuseSize();
        } else if (!*rows) {
            lines.push_back({{number, std::u32string(text)}, kindOf(text, symbols)});
            return;
        }
        for (const std::u32string& row : **rows) {
            lines.push_back({{number, row}, Line::Kind::Row});
            cells += row.size();
        }
        if (cells > mostCells) {
            refuseSize();
        }
    });
    return lines;
}

/// In Sokoban "-" is floor. Yet a line of nothing but floor is marked as a comment if it underlines a title or touches
/// no row.
void markDividerLines(std::vector<Line>& lines) {
    const auto kindAt = [&](std::size_t index) { return index < lines.size() ? lines[index].kind : Line::Kind::Blank; };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line& line = lines[index];
        const bool touchesRow = kindAt(index - 1) == Line::Kind::Row || kindAt(index + 1) == Line::Kind::Row;
        if (line.kind == Line::Kind::Row && line.cells.find_first_not_of(U"-_ ") == notFound &&
            (kindAt(index - 1) == Line::Kind::Words || !touchesRow)) {
            line = {{line.line, U";"}, Line::Kind::Comment};
        }
    }
}

void markCommentBlocks(std::vector<Line>& lines) {
    std::optional<std::size_t> opening;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::u32string_view text = trimmed(lines[index].cells);
        if (text == U"Comment:") {
            opening = index;
        } else if (opening && (text == U"Comment-End:" || text == U"Comment_End:")) {
            for (std::size_t inside = *std::exchange(opening, std::nullopt); inside <= index; ++inside) {
                lines[inside] = {{lines[inside].line, U";"}, Line::Kind::Comment};
            }
        }
    }
}

/// Marks a line of words between two rows as a row, since it is probably a mistyped one. If spaces are cells, a line of
/// spaces as long as the row beside it is marked as a row too.
void markDoubtfulRows(std::vector<Line>& lines, bool spacesAreCells) {
    const auto isRow = [&](std::size_t index) { return index < lines.size() && lines[index].kind == Line::Kind::Row; };
    const auto adopt = [&](std::size_t index, std::size_t neighbour) {
        Line& line = lines[index];
        if (spacesAreCells && line.cells.find_first_not_of(U' ') == notFound && isRow(neighbour) &&
            line.cells.size() == lines[neighbour].cells.size()) {
            line.kind = Line::Kind::Row;
        }
    };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line& line = lines[index];
        if (line.kind == Line::Kind::Words && isRow(index - 1) && isRow(index + 1) &&
            line.cells.find(U':') == notFound) {
            line.kind = Line::Kind::Row;
        }
        adopt(index, index - 1);
    }
    for (std::size_t index = lines.size(); index-- > 0;) {
        adopt(index, index + 1);
    }
}

/// Marks a line of words next to a row as doubtful, if it has symbols of the legend or is as long as that row. A label,
/// a number, an underline and a phrase such as "Level 1" are plainly not rows, and are left alone.
void markDoubtfulTitles(std::vector<Line>& lines, std::u32string_view symbols) {
    const auto isLetter = [&](char32_t letter) {
        return symbols.find(letter) == notFound &&
               (letter > U'~' || ((letter | 32U) >= U'a' && (letter | 32U) <= U'z'));
    };
    const auto isSymbol = [&](char32_t letter) { return letter != U' ' && symbols.find(letter) != notFound; };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::u32string_view text = trimmed(lines[index].cells);
        const bool isPhrase = text.find(U' ') != notFound && std::ranges::count_if(text, isLetter) >= 4;
        if (lines[index].kind != Line::Kind::Words || isPhrase || text.find(U':') != notFound ||
            text.find_first_not_of(U"=-_~") == notFound || isNumbering(text, symbols)) {
            continue;
        }
        for (const std::size_t beside : {index - 1, index + 1}) {
            lines[index].isDoubtful |=
                beside < lines.size() && lines[beside].kind == Line::Kind::Row &&
                (lines[beside].cells.size() == lines[index].cells.size() || std::ranges::any_of(text, isSymbol));
        }
    }
}

/// Whether blocks of rows with empty lines between them are separate levels. If no title or comment says so, each block
/// must have at least three rows, as a level with a wall round it does.
bool isCollection(const std::vector<Line>& lines) {
    bool hasShortPiece = false;
    std::size_t rows = 0;
    for (const Line& line : lines) {
        if (line.kind == Line::Kind::Words || line.kind == Line::Kind::Comment) {
            return true;
        }
        hasShortPiece = hasShortPiece || (line.kind == Line::Kind::Blank && rows > 0 && rows < 3);
        rows = line.kind == Line::Kind::Row ? rows + 1 : 0;
    }
    return !hasShortPiece && (rows == 0 || rows >= 3);
}

/// Gathers rows into levels, and gives each the title that stands nearest.
class Collector {
public:
    explicit Collector(bool blanksSeparate) : mBlanksSeparate(blanksSeparate) {}

    void take(const Line& line) {
        if (line.isDoubtful) {
            (mIsOpen ? levels.back().remarks : mRemarks)
                .push_back({Problem::TakenForTitle, {utf8::utf32to8(line.cells)}, {line.line, 1}});
        }
        if (line.kind == Line::Kind::Row) {
            addRow(line);
        } else if (line.kind != Line::Kind::Blank) {
            addText(trimmed(line.cells));
        } else if (mBlanksSeparate) {
            mIsOpen = mIsJustAfter = false;
        } else if (mIsOpen || !mHasText) {
            mBlanks.push_back({line.line});
        }
    }

    std::vector<LevelText> levels;

private:
    void addRow(const Line& line) {
        if (!std::exchange(mIsOpen, true)) {
            levels.push_back({.title = std::exchange(mTitle, {}), .remarks = std::exchange(mRemarks, {})});
        }
        std::ranges::move(std::exchange(mBlanks, {}), std::back_inserter(levels.back().rows));
        levels.back().rows.push_back({line.line, line.cells});
        mIsJustAfter = true;
    }

    void addText(std::u32string_view text) {
        mHasText = true;
        // A "!" comment does not end the level, since Life patterns can have one between their rows.
        mIsOpen = mIsOpen && text.front() == U'!';
        if (!mIsOpen) {
            mBlanks.clear();
        }
        const std::u32string_view words = trimmed(text.substr(text.front() == U';' || text.front() == U'!' ? 1 : 0));
        const std::size_t colon = words.find(U':');
        const std::u32string_view label = words.substr(0, colon);
        if (colon != notFound && (label == U"Title" || label == U"Name")) {
            (mIsJustAfter ? levels.back().title : mTitle) = utf8::utf32to8(trimmed(words.substr(colon + 1)));
        } else if (colon == notFound && !words.empty() && text.front() != U'!') {
            mTitle = utf8::utf32to8(words);
        }
    }

    bool mBlanksSeparate;
    bool mIsOpen = false;
    /// Whether no blank line has come since the last row.
    bool mIsJustAfter = false;
    bool mHasText = false;
    std::string mTitle;
    /// The remarks for the level that has not begun yet.
    std::vector<Diagnostic> mRemarks;
    /// Blank lines, which become empty rows if another row follows.
    std::vector<LevelText::Row> mBlanks;
};

} // namespace

std::vector<LevelText> splitLevels(std::string_view bytes, std::u32string_view symbols) {
    const bool spacesAreCells = symbols.find(U' ') != notFound;
    std::vector<Line> lines = linesOf(bytes, symbols);
    markCommentBlocks(lines);
    if (xsb::isLegend(symbols)) {
        markDividerLines(lines);
    }
    // With no row at all, the words are more likely a level for another legend, or spaces the only symbol in use.
    if (std::ranges::count(lines, Line::Kind::Row, &Line::kind) == 0) {
        for (Line& line : lines) {
            const bool isCells = line.kind == Line::Kind::Blank && spacesAreCells && !line.cells.empty();
            line.kind = isCells || line.kind == Line::Kind::Words ? Line::Kind::Row : line.kind;
        }
    }
    markDoubtfulRows(lines, spacesAreCells);
    markDoubtfulTitles(lines, symbols);

    Collector collector(spacesAreCells && isCollection(lines));
    std::ranges::for_each(lines, [&](const Line& line) { collector.take(line); });
    if (collector.levels.empty()) {
        fail(Problem::EmptyLevel, {}, {1, 1});
    }
    return std::move(collector.levels);
}

} // namespace mimica
