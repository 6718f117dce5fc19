#pragma once

#include "asmobj/visual/project/project.h"
#include "asmobj/xml/element.h"

#include <map>

namespace mimica::xml {

/// The id that a project can give out next. Someone who adds a part in a text editor need not know about nextId.
[[nodiscard]] std::uint32_t firstFreeId(const Element& root);

/// A project whose clauses have been rewritten from format 1: a number that is taken `from` a value has that value as
/// its formula, and a scent is a cell value.
struct Upgrade {
    Element root;
    /// The id that each scent's cell value is to have, by the scent's name.
    std::map<std::string, Id> scents;
};

/// Returns std::nullopt if no clause needs rewriting.
[[nodiscard]] std::optional<Upgrade> upgraded(const Element& root);

/// Declares the cell values that the rewritten clauses name. As scents were, they are not drawn.
void addScents(Project& project, const std::map<std::string, Id>& scents);

} // namespace mimica::xml
