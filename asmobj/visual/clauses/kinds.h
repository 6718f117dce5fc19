#pragma once

#include "asmobj/visual/project/clause.h"

#include <span>

/// Every kind of condition and action. Each file in asmobj/visual/kinds defines one function that is named after it,
/// so go_home.cpp has kinds::goHome(). The build lists them, and no other file needs to change for a new one.
namespace mimica::kinds {

#define MIMICA_KIND(name) const Kind& name();
#include "kind_list.inc"
#undef MIMICA_KIND

[[nodiscard]] std::span<const Kind* const> all();
/// Returns the kind that has this name, or null.
[[nodiscard]] const Kind* find(std::string_view name);

} // namespace mimica::kinds
