#include "editor/core/files/key_script.h"

#include "asmobj/visual/levels/text_lines.h"

#include <QLocale>
#include <QRegularExpression>
#include <QString>
#include <QUrl>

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

/// Reads a sign and a place in pixels, such as "@45,15".
std::optional<Point> findPlace(QChar sign, QStringView word) {
    if (!word.startsWith(sign)) {
        return std::nullopt;
    }
    static const QRegularExpression pattern(R"(^.(-?\d{1,8}(?:\.\d+)?),(-?\d{1,8}(?:\.\d+)?)$)");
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
        } else if (const auto click = findPlace(u'@', name.endsWith(u'_') ? name.chopped(1) : name)) {
            input.clicks.push_back(*click);
            input.staysDown = name.endsWith(u'_');
        } else if (const auto place = findPlace(u'~', name)) {
            input.pointer = place;
        } else if (name == u"^") {
            input.letsGo = true;
        } else if (name.startsWith(u'=')) {
            input.answer = QUrl::fromPercentEncoding(name.mid(1).toUtf8()).toStdString();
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
        if (input.staysDown && !input.clicks.empty()) {
            parts.back() += '_';
        }
        if (input.pointer) {
            parts << '~' + textOf(input.pointer->x) + ',' + textOf(input.pointer->y);
        }
        if (input.letsGo) {
            parts << "^";
        }
        if (input.answer) {
            parts << '=' + QString::fromLatin1(QUrl::toPercentEncoding(QString::fromStdString(*input.answer)));
        }
        words << (parts.isEmpty() ? "-" : parts.join('+'));
    }
    return words.join(' ');
}

} // namespace mimica::cli
