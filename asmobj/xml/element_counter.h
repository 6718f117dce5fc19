#pragma once

#include "asmobj/xml/element.h"

#include <map>

namespace mimica::xml {

/// Counts a file's elements while it is read, and throws Failure at the first element that exceeds a limit.
class ElementCounter {
public:
    /// `parent` is null for the root.
    void add(const Element& element, const Element* parent);
    void addPlacement(const Element& element);
    /// Takes elements off the count when the parser has converted them to placements and no longer keeps them.
    void forget(std::size_t count) { mElements -= count; }

private:
    std::size_t mElements = 0;
    std::size_t mPlacements = 0;
    std::map<std::string_view, std::size_t> mByName;
};

} // namespace mimica::xml
