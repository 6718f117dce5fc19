#pragma once

#include "asmobj/visual/project/project.h"

// An animated value becomes a rule, and attributes that hold its clock and its start value.

namespace mimica {

/// Adds the rules and attributes for a class's animated values to `definition`. The rules go before the class's other
/// rules. Throws Failure.
void addMotions(const Project& project, const CharacterClass& type, ClassDefinition& definition);

} // namespace mimica
