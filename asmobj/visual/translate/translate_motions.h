#pragma once

#include "asmobj/visual/project/project.h"

// An animated value becomes a rule, and attributes that hold its clock and its start value.

namespace mimica {

/// Puts the rules above the class's others. It throws Failure.
void addMotions(const Project& project, const CharacterClass& type, ClassDefinition& definition);

/// Whether the translation, and not the user, has declared an attribute.
[[nodiscard]] inline bool isHousekeeping(const Variable& attribute) {
    return attribute.id == Id::None && attribute.name.starts_with('#');
}

} // namespace mimica
