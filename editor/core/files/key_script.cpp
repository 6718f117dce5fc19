#include "editor/core/files/key_script.h"

#include "asmobj/visual/levels/text_lines.h"

#include <QLocale>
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

/// Reads a click such as "@45,15", in pixels.
std::optional<Point> findClick(QStringView word) {
    static const QRegularExpression pattern(R"(^@(-?\d{1,8}(?:\.\d+)?),(-?\d{1,8}(?:\.\d+)?)$)");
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
        } else if (const auto held = name.endsWith(u'_') ? findKey(name.chopped(1)) : std::nullopt) {
            input.held.set(*held);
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

QString writeKeyScript(const std::vector<Input>& inputs) {
    const auto textOf = [](double number) { return QString::number(number, 'f', QLocale::FloatingPointShortest); };
    QStringList words;
    for (const Input& input : inputs) {
        QStringList parts;
        for (std::size_t key = 0; key < keyCount; ++key) {
            if (input.held.test(key)) {
                parts << QString::fromUtf8(keyNames[key]) + (input.pressed.test(key) ? "" : "_");
            }
        }
        parts.sort();
        for (const Point click : input.clicks) {
            parts << '@' + textOf(click.x) + ',' + textOf(click.y);
        }
        words << (parts.isEmpty() ? "-" : parts.join('+'));
    }
    return words.join(' ');
}

} // namespace mimica::cli
