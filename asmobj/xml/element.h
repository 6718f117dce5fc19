#pragma once

#include "asmobj/model/scene.h"
#include "asmobj/model/value.h"

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace mimica::xml {

/// An element that the schema has accepted, with the schema's defaults filled in. The accessors throw Failure
/// for what a schema cannot rule out.
struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    /// The element's text, which is empty if it has children.
    std::string text;
    std::vector<Element> children;
    /// The element's Place children. There may be millions, so they are converted at once and not kept as elements.
    std::vector<Placement<std::string>> placements;
    Provenance source;

    /// The first child of this name, or null. child() throws Failure instead of returning null.
    [[nodiscard]] const Element* find(std::string_view childName) const;
    [[nodiscard]] const Element& child(std::string_view childName) const;
    /// The text of the first child of this name, or an empty text if there is no such child.
    [[nodiscard]] std::string textOf(std::string_view childName) const;

    template <typename Read>
    [[nodiscard]] auto readAll(std::string_view childName, const Read& read) const {
        std::vector<std::invoke_result_t<Read, const Element&>> parts;
        for (const Element& element : children) {
            if (element.name == childName) {
                parts.push_back(read(element));
            }
        }
        return parts;
    }

    [[nodiscard]] bool has(std::string_view attribute) const;
    /// The value of an attribute, or an empty text if there is no such attribute.
    [[nodiscard]] std::string string(std::string_view attribute) const;
    [[nodiscard]] double number(std::string_view attribute) const;
    [[nodiscard]] int integer(std::string_view attribute) const;
    [[nodiscard]] bool flag(std::string_view attribute) const;
    /// The value of an attribute as an id, or Id::None if there is no such attribute.
    [[nodiscard]] Id id(std::string_view attribute = "id") const;
};

[[nodiscard]] Value readValue(const std::string& text, ValueType type, SourcePosition position);
/// Parses an id. An empty text gives Id::None.
[[nodiscard]] Id readId(const std::string& text, SourcePosition position);

template <typename Enum, std::size_t Size>
[[nodiscard]] Enum readChoice(const Names<Enum, Size>& names, const std::string& text, const Element& element) {
    const auto choice = names.find(text);
    if (!choice) {
        fail(Problem::BadArgument, {element.name, text}, element.source);
    }
    return *choice;
}

[[nodiscard]] Placement<std::string> readPlacement(const Element& place);

} // namespace mimica::xml
