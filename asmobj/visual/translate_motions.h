#pragma once

#include "asmobj/visual/project.h"

// An animated value becomes a rule, and attributes that hold its clock and its start value.

namespace mimica {

/// Whether a class has all that a motion names. A formula that cannot even be read is addMotions()'s to report.
[[nodiscard]] bool isSound(const Project& project, Id type, const Motion& motion);

/// Puts the rules above the class's others. It throws Failure.
void addMotions(const Project& project, const CharacterClass& type, ClassDefinition& definition);

/// The message that starts or stops one animated value, or with none, a character and all that wait for a signal.
[[nodiscard]] Expression signalFor(bool starts, Id motion);

/// From 0 to 1 as `share` goes, slowly at both ends.
[[nodiscard]] Expression eased(const Expression& share);

/// Whether the translation, and not the user, has declared an attribute.
[[nodiscard]] inline bool isHousekeeping(const Variable& attribute) {
    return attribute.id == Id::None && attribute.name.starts_with('#');
}

} // namespace mimica
