#include "asmobj/xml/complaints.h"

#include <utf8.h>

#include <algorithm>

namespace mimica::xml {
namespace {

using namespace std::string_view_literals;

bool mentions(const Complaint& complaint, std::string_view words) {
    return complaint.message.find(words) != std::string::npos;
}

std::string firstQuoted(const std::string& message) {
    const std::size_t start = message.find('\'') + 1;
    return message.substr(start, message.find('\'', start) - start);
}

std::string lastQuoted(const std::string& message) {
    const std::size_t end = message.rfind('\'');
    const std::size_t start = message.rfind('\'', end - 1) + 1;
    return message.substr(start, end - start);
}

/// The position just after some valid UTF-8.
SourcePosition positionAfter(std::string_view text) {
    const std::string_view line = text.substr(text.rfind('\n') + 1);
    return {static_cast<std::uint32_t>(std::ranges::count(text, '\n') + 1),
            static_cast<std::uint32_t>(utf8::distance(line.begin(), line.end()) + 1)};
}

/// "((A,B),(C|D))" as "A, B, C | D".
std::string plainContentModel(std::string_view model) {
    std::string plain;
    for (const char c : model) {
        if (c == ',' || c == '|') {
            plain += c == ',' ? ", " : " | ";
        } else if (c != '(' && c != ')') {
            plain += c;
        }
    }
    return plain;
}

/// Xerces finds a misplaced child only at the end of its parent, which may be far below.
SourcePosition positionOfChild(const Element& parent, const std::string& name, SourcePosition otherwise) {
    if (name == "Place" && !parent.placements.empty()) {
        return parent.placements.front().source;
    }
    if (std::ranges::count(parent.children, name, &Element::name) == 1) {
        return parent.child(name).source;
    }
    return otherwise;
}

/// Xerces quotes a bad value without saying whose it is.
std::string holderOf(const std::string& value, const Element& element) {
    const auto holds = [&](const auto& attribute) { return attribute.second == value; };
    return std::ranges::count_if(element.attributes, holds) == 1
               ? std::ranges::find_if(element.attributes, holds)->first
               : element.name;
}

Diagnostic explainValue(const Complaint& complaint, const Element& element) {
    const std::string value = firstQuoted(complaint.message);
    const std::string holder = holderOf(value, element);
    if (value != "NaN" && mentions(complaint, "minInclusive")) {
        return {Problem::ValueTooSmall, {holder, value, lastQuoted(complaint.message)}, element.source};
    }
    if (value != "NaN" && mentions(complaint, "maxInclusive")) {
        return {Problem::ValueTooLarge, {holder, value, lastQuoted(complaint.message)}, element.source};
    }
    return {Problem::BadArgument, {holder, value}, element.source};
}

/// About a number that it cannot read, Xerces says neither what it was nor whose.
std::optional<Diagnostic> explainBadNumber(const Element& element) {
    // The last three are names in ASM-OBJ, so they are blamed only where nothing else can be.
    for (const char* name : {"x",      "y",      "width", "height",   "rotation", "angle",   "from",     "percent",
                             "number", "speed",  "grid",  "columns",  "rows",     "layer",   "version",  "id",
                             "nextId", "parent", "who",   "variable", "class",    "picture", "attribute"}) {
        if (element.has(name) && !parseValue(element.string(name), ValueType::Real)) {
            return Diagnostic{Problem::BadArgument, {name, element.string(name)}, element.source};
        }
    }
    if (element.name.ends_with("Const")) {
        return Diagnostic{Problem::BadArgument, {element.name, element.text}, element.source};
    }
    return std::nullopt;
}

} // namespace

Diagnostic explainMalformed(const Complaint& complaint, std::string_view bytes, std::size_t offset) {
    // White space, and the bytes that a byte order mark or UTF-16 puts around it.
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    if (first == std::string_view::npos) {
        return {Problem::EmptyFile, {}, {1, 1}};
    }
    if (bytes[first] != '<') {
        return {Problem::NotXml, {}, {1, 1}};
    }
    // Xerces decodes many lines ahead of the position that it reports.
    const bool undecodable = mentions(complaint, "byte");
    const std::size_t fault = undecodable ? std::min(utf8::find_invalid(bytes), bytes.size()) : offset;
    if (bytes.find('>', fault) == std::string_view::npos && (fault < bytes.size() || !undecodable)) {
        return {Problem::TruncatedXml, {}, complaint.position};
    }
    if (undecodable && fault < bytes.size()) {
        return {Problem::BadEncoding, {}, positionAfter(bytes.substr(0, fault))};
    }
    return {Problem::MalformedXml, {complaint.message}, complaint.position};
}

Diagnostic explainInvalid(const Complaint& complaint, const Element& element, const Element* parent) {
    const std::string& message = complaint.message;
    if (message.starts_with("value '")) {
        return explainValue(complaint, element);
    }
    if (message.starts_with("no declaration found for element") && parent != nullptr) {
        return {Problem::UnexpectedElement, {firstQuoted(message), parent->name}, element.source};
    }
    // Of an empty tag that needs children, Xerces says that it is not allowed in itself.
    const bool empty = element.children.empty() && element.placements.empty();
    if (!empty && mentions(complaint, "is not allowed for content model")) {
        const std::string child = firstQuoted(message);
        return {Problem::UnexpectedElement, {child, element.name}, positionOfChild(element, child, complaint.position)};
    }
    if (message.starts_with("no character data is allowed")) {
        return {Problem::StrayText, {complaint.within}, complaint.position};
    }
    if (mentions(complaint, "content model")) {
        return {Problem::IncompleteElement, {element.name, plainContentModel(lastQuoted(message))}, element.source};
    }
    if (message.starts_with("missing required attribute")) {
        return {Problem::MissingXmlAttribute, {firstQuoted(message), element.name}, element.source};
    }
    if (message.starts_with("attribute '") && mentions(complaint, "is not declared")) {
        return {Problem::UnexpectedXmlAttribute, {firstQuoted(message), element.name}, element.source};
    }
    return explainBadNumber(element).value_or(Diagnostic{Problem::InvalidXml, {element.name, message}, element.source});
}

} // namespace mimica::xml
