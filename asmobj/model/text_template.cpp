#include "asmobj/model/text_template.h"

#include <algorithm>

namespace mimica {
namespace {

/// Calls `use` with each piece of a template as it is written, and whether that is a name in braces.
template <typename Use>
void forEachPiece(std::string_view text, const Use& use) {
    while (!text.empty()) {
        const std::size_t next = std::min(text.find_first_of("{}", 1), text.size());
        const bool isName = text.front() == '{' && next > 1 && text.substr(next).starts_with('}');
        const std::size_t length = text.starts_with("{{") ? 2 : next + (isName ? 1 : 0);
        use(text.substr(0, length), isName);
        text.remove_prefix(length);
    }
}

std::string nameIn(std::string_view piece) {
    return std::string(piece.substr(1, piece.size() - 2));
}

} // namespace

std::vector<TemplatePart> splitTemplate(std::string_view text) {
    std::vector<TemplatePart> parts;
    forEachPiece(text, [&](std::string_view piece, bool isName) {
        if (isName || parts.empty() || parts.back().isName) {
            parts.push_back({{}, isName});
        }
        parts.back().text += isName ? nameIn(piece) : std::string(piece == "{{" ? "{" : piece);
    });
    return parts;
}

std::string literalTemplate(std::string_view text) {
    std::string written;
    for (const char letter : text) {
        written.append(letter == '{' ? 2 : 1, letter);
    }
    return written;
}

std::string renameInTemplate(std::string_view text, const std::function<std::string(const std::string&)>& rename) {
    std::string written;
    forEachPiece(text, [&](std::string_view piece, bool isName) {
        written += isName ? "{" + rename(nameIn(piece)) + "}" : std::string(piece);
    });
    return written;
}

} // namespace mimica
