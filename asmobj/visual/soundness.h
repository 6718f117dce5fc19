#pragma once

#include "asmobj/visual/translation.h"

// What a part of a project may refer to. references.h refuses or mends by these.

namespace mimica {

[[nodiscard]] bool isPictureOrNone(const Project& project, Id picture);

/// The first id in a clause that is missing or cannot be used there; its own where the Director cannot do it.
[[nodiscard]] std::optional<Id> brokenReference(const Translation& context, const Clause& clause);

/// The first of its class, picture and attributes that is missing.
[[nodiscard]] std::optional<Id> brokenReference(const Project& project, const Placement<Id>& placement);

[[nodiscard]] bool isSound(const Project& project, const CharacterClass& owner, const Group& group);

} // namespace mimica
