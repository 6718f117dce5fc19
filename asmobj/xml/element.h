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
    /// Empty where there are children.
    std::string text;
    std::vector<Element> children;
    /// Its Place children. There may be millions, so they are never kept as elements.
    std::vector<Placement<std::string>> placements;
    Provenance source;

    /// Null where there is none.
    [[nodiscard]] const Element* find(std::string_view childName) const;
    [[nodiscard]] const Element& child(std::string_view childName) const;
    /// Empty where there is no such child.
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
    /// Empty where there is no such attribute.
    [[nodiscard]] std::string string(std::string_view attribute) const;
    [[nodiscard]] double number(std::string_view attribute) const;
    [[nodiscard]] int integer(std::string_view attribute) const;
    [[nodiscard]] bool flag(std::string_view attribute) const;
    /// None where there is no such attribute.
    [[nodiscard]] Id id(std::string_view attribute = "id") const;
};

[[nodiscard]] Value readValue(const std::string& text, ValueType type, SourcePosition position);
/// None for an empty text.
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
