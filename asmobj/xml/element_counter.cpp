#include "asmobj/xml/element_counter.h"

#include "asmobj/support/limits.h"

namespace mimica::xml {

void ElementCounter::add(const Element& element, const Element* parent) {
    if (++mElements > limits::xmlElements) {
        fail(Problem::TooManyElements, {std::to_string(limits::xmlElements)}, element.source);
    }
    static const std::map<std::string_view, std::size_t> most{
        {"Scene", limits::scenes}, {"Fill", limits::fills}, {"Group", limits::groups}, {"Card", limits::cards}};
    if (const auto limit = most.find(element.name); limit != most.end() && ++mByName[limit->first] > limit->second) {
        fail(Problem::TooManyElements, {std::to_string(limit->second), element.name}, element.source);
    }
    if (parent != nullptr && parent->children.size() >= limits::clauses &&
        (parent->name == "Before" || parent->name == "After")) {
        fail(Problem::TooManyElements, {std::to_string(limits::clauses), parent->name + "/*"}, element.source);
    }
}

void ElementCounter::addPlacement(const Element& element) {
    if (++mPlacements > limits::agents) {
        fail(Problem::TooManyPlacements, {std::to_string(limits::agents)}, element.source);
    }
}

} // namespace mimica::xml
