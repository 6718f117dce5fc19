#include "asmobj/xml/writer.h"

#include "asmobj/model/value.h"

#include <utf8.h>

#include <algorithm>

namespace mimica::xml {
namespace {

bool isXmlCharacter(char32_t c) {
    return c < U' ' ? c == U'\t' || c == U'\n' || c == U'\r' : c != 0xFFFE && c != 0xFFFF;
}

std::string writable(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
        return std::string(text);
    }
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(text));
    std::ranges::replace_if(characters, [](char32_t c) { return c == U'\v' || c == U'\f'; }, U'\n');
    std::erase_if(characters, [](char32_t c) { return !isXmlCharacter(c); });
    return utf8::utf32to8(characters);
}

/// The escape for a character, or an empty text if it needs none. A parser would alter raw line ends and tabs, so they
/// are escaped too.
std::string_view referenceFor(char c, bool inAttribute) {
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return inAttribute ? "&quot;" : "";
    case '\t':
        return "&#9;";
    case '\n':
        return "&#10;";
    case '\r':
        return "&#13;";
    default:
        return "";
    }
}

} // namespace

Writer Writer::forDocument() {
    Writer writer;
    writer.mBytes = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    return writer;
}

Writer& Writer::open(std::string_view name) {
    if (mInStartTag) {
        mBytes += ">\n";
    }
    indent();
    mBytes.append("<").append(name);
    mOpen.push_back(name);
    mInStartTag = true;
    return *this;
}

void Writer::close() {
    if (mInStartTag) {
        mBytes += "/>\n";
        mOpen.pop_back();
        mInStartTag = false;
        return;
    }
    const std::string_view name = mOpen.back();
    mOpen.pop_back();
    indent();
    mBytes.append("</").append(name).append(">\n");
}

void Writer::closeWith(std::string_view text) {
    mBytes += '>';
    escape(text, false);
    mBytes.append("</").append(mOpen.back()).append(">\n");
    mOpen.pop_back();
    mInStartTag = false;
}

Writer& Writer::attribute(std::string_view name, std::string_view value) {
    mBytes.append(" ").append(name).append("=\"");
    escape(value, true);
    mBytes += '"';
    return *this;
}

Writer& Writer::number(std::string_view name, double value) {
    return attribute(name, toText(value));
}

Writer& Writer::optional(std::string_view name, std::string_view value) {
    return value.empty() ? *this : attribute(name, value);
}

Writer& Writer::optional(std::string_view name, Id value) {
    return value == Id::None ? *this : attribute(name, std::to_string(numberOf(value)));
}

Writer& Writer::number(std::string_view name, double value, double usual) {
    return value == usual ? *this : number(name, value);
}

Writer& Writer::flag(std::string_view name, bool value, bool usual) {
    return value == usual ? *this : attribute(name, toText(value));
}

void Writer::indent() {
    mBytes.append(2 * mOpen.size(), ' ');
}

void Writer::escape(std::string_view text, bool inAttribute) {
    const std::string safe = writable(text);
    if (safe != text && !mFirstUnwritable) {
        mFirstUnwritable = safe;
    }
    for (const char c : safe) {
        if (const std::string_view reference = referenceFor(c, inAttribute); reference.empty()) {
            mBytes += c;
        } else {
            mBytes += reference;
        }
    }
}

} // namespace mimica::xml
