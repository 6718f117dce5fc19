#pragma once

#include "asmobj/visual/project/example.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

// Cards and examples, as in schemas/project.xsd.

namespace mimica::xml {

/// Reads an element's id, and its Before and After children.
[[nodiscard]] Branch readBranch(const Element& element);
/// Writes a Before or an After element, unless it would be empty.
void writeClauses(Writer& writer, std::string_view listName, const std::vector<Clause>& clauses);

[[nodiscard]] Card readCard(const Element& element);
void writeCard(Writer& writer, const Card& card);

[[nodiscard]] Example readExample(const Element& element);
void writeExample(Writer& writer, const Example& example);

} // namespace mimica::xml
