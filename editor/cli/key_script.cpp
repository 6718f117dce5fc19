#include "editor/cli/key_script.h"

#include "asmobj/visual/text_lines.h"

#include <QRegularExpression>
#include <QString>

namespace mimica::cli {
namespace {

std::optional<std::size_t> findKey(QStringView name) {
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (QAnyStringView::compare(name, keyNames[key], Qt::CaseInsensitive) == 0) {
            return key;
        }
    }
    return std::nullopt;
}

/// "@45,15", in pixels.
std::optional<Point> findClick(QStringView word) {
    static const QRegularExpression pattern(R"(^@(\d{1,7}),(\d{1,7})$)");
    const QRegularExpressionMatch match = pattern.match(word.toString());
    return match.hasMatch() ? std::optional(Point{match.captured(1).toDouble(), match.captured(2).toDouble()})
                            : std::nullopt;
}

Input readWord(const QString& word, SourcePosition at) {
    Input input;
    if (word == u"-") {
        return input;
    }
    for (const QStringView name : word.tokenize(u'+')) {
        if (const auto key = findKey(name)) {
            input.press(*key);
        } else if (const auto click = findClick(name)) {
            input.clicks.push_back(*click);
        } else {
            fail(Problem::UnknownKey, {(name.empty() ? word : name.toString()).toStdString()}, at);
        }
        at.column += static_cast<std::uint32_t>(name.size()) + 1;
    }
    return input;
}

bool isSpace(char32_t character) {
    return QChar::isSpace(character);
}

} // namespace

Result<std::vector<Input>> readKeyScript(std::string_view bytes) {
    return attempt([&] {
        std::vector<Input> inputs;
        forEachLine(bytes, [&](std::u32string_view line, std::uint32_t number) {
            auto first = std::ranges::find_if_not(line, isSpace);
            while (first != line.end()) {
                const auto last = std::find_if(first, line.end(), isSpace);
                const auto column = static_cast<std::uint32_t>(first - line.begin()) + 1;
                inputs.push_back(readWord(QString::fromUcs4(&*first, last - first), {number, column}));
                first = std::find_if_not(last, line.end(), isSpace);
            }
        });
        return inputs;
    });
}

} // namespace mimica::cli
