#include "asmobj/xml/complaints.h"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace mimica::xml {
namespace {

using namespace std::string_view_literals;

using xercesc::XMLExcepts;
using xercesc::XMLValid;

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

Diagnostic explainValue(const Complaint& complaint, const Element& element) {
    const bool isText = complaint.attribute.empty();
    const std::string& holder = isText ? element.name : complaint.attribute;
    const std::string value = isText ? element.text : element.string(holder);
    if (value != "NaN" && complaint.data == XMLExcepts::VALUE_exceed_minIncl) {
        return {Problem::ValueTooSmall, {holder, value, lastQuoted(complaint.message)}, element.source};
    }
    if (value != "NaN" && complaint.data == XMLExcepts::VALUE_exceed_maxIncl) {
        return {Problem::ValueTooLarge, {holder, value, lastQuoted(complaint.message)}, element.source};
    }
    return {Problem::BadArgument, {holder, value}, element.source};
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
    constexpr std::array decodingErrors{XMLExcepts::UTF8_FormatError,         XMLExcepts::UTF8_Invalid_3BytesSeq,
                                        XMLExcepts::UTF8_Irregular_3BytesSeq, XMLExcepts::UTF8_Invalid_4BytesSeq,
                                        XMLExcepts::UTF8_Exceeds_BytesLimit,  XMLExcepts::Trans_BadSrcSeq};
    const bool undecodable = std::ranges::count(decodingErrors, complaint.data) > 0;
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
    if (complaint.data != XMLExcepts::NoError) {
        return explainValue(complaint, element);
    }
    switch (complaint.structure) {
    case XMLValid::ElementNotDefined:
        if (parent != nullptr) {
            return {Problem::UnexpectedElement, {element.name, parent->name}, element.source};
        }
        break;
    case XMLValid::ElementNotValidForContent:
        // Xerces also gives this code to an empty tag that needs children.
        if (!element.children.empty() || !element.placements.empty()) {
            const std::string child = firstQuoted(message);
            return {
                Problem::UnexpectedElement, {child, element.name}, positionOfChild(element, child, complaint.position)};
        }
        [[fallthrough]];
    case XMLValid::EmptyNotValidForContent:
    case XMLValid::NotEnoughElemsForCM:
        return {Problem::IncompleteElement, {element.name, plainContentModel(lastQuoted(message))}, element.source};
    case XMLValid::NoCharDataInCM:
        return {Problem::StrayText, {complaint.within}, complaint.position};
    case XMLValid::RequiredAttrNotProvided:
        return {Problem::MissingXmlAttribute, {firstQuoted(message), element.name}, element.source};
    case XMLValid::AttNotDefinedForElement:
        return {Problem::UnexpectedXmlAttribute, {firstQuoted(message), element.name}, element.source};
    default:
        break;
    }
    return {Problem::InvalidXml, {element.name, message}, element.source};
}

} // namespace mimica::xml
