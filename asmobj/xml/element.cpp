#include "asmobj/xml/element.h"

#include <algorithm>

namespace mimica::xml {
namespace {

using Attribute = std::pair<std::string, std::string>;

} // namespace

const Element* Element::find(std::string_view childName) const {
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

const Element& Element::child(std::string_view childName) const {
    const Element* found = find(childName);
    if (found == nullptr) {
        fail(Problem::IncompleteElement, {name, std::string(childName)}, source);
    }
    return *found;
}

std::string Element::textOf(std::string_view childName) const {
    const Element* found = find(childName);
    return found == nullptr ? "" : found->text;
}

bool Element::has(std::string_view attribute) const {
    return std::ranges::find(attributes, attribute, &Attribute::first) != attributes.end();
}

std::string Element::string(std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &Attribute::first);
    return found == attributes.end() ? "" : found->second;
}

double Element::number(std::string_view attribute) const {
    return std::get<double>(readValue(string(attribute), ValueType::Real, source));
}

int Element::integer(std::string_view attribute) const {
    return static_cast<int>(std::get<std::int64_t>(readValue(string(attribute), ValueType::Integer, source)));
}

bool Element::flag(std::string_view attribute) const {
    return std::get<bool>(readValue(string(attribute), ValueType::Boolean, source));
}

Id Element::id(std::string_view attribute) const {
    return readId(string(attribute), source);
}

Value readValue(const std::string& text, ValueType type, SourcePosition position) {
    std::optional<Value> value = parseValue(text, type);
    if (!value) {
        fail(Problem::BadValue, {text, std::string(typeNames[type])}, position);
    }
    return std::move(*value);
}

Id readId(const std::string& text, SourcePosition position) {
    return text.empty() ? Id::None
                        : static_cast<Id>(std::get<std::int64_t>(readValue(text, ValueType::Integer, position)));
}

Placement<std::string> readPlacement(const Element& place) {
    const auto readSetting = [](const Element& set) {
        return Setting<std::string>{set.string("attribute"), set.string("value")};
    };
    return {.type = place.string("class"),
            .position = {place.number("x"), place.number("y")},
            .rotation = place.number("rotation"),
            .picture = place.string("picture"),
            .settings = place.readAll("Set", readSetting),
            .source = place.source};
}

} // namespace mimica::xml
