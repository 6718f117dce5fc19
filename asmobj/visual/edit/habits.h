#pragma once

#include "asmobj/visual/project/project.h"

#include <vector>

// What a project's cards say about its classes and values. Teach and the menus guess from it.

namespace mimica::habits {

/// Whether characters of a class, or of one of its kinds, can go somewhere by themselves.
[[nodiscard]] bool travels(const Project& project, Id type);

/// Whether a card of the class, of an ancestor or of one of its kinds moves it in its own directions.
[[nodiscard]] bool goesItsOwnWay(const Project& project, Id type);

/// The classes that a card keeps characters of `type` from moving onto.
[[nodiscard]] std::vector<Id> obstaclesOf(const Project& project, Id type);

/// The classes that cards take off the stage, each once.
[[nodiscard]] std::vector<Id> removedClasses(const Project& project);

/// Whether a scene has characters of a class or of its kinds, or a card makes some.
[[nodiscard]] bool isAround(const Project& project, Id type);

/// Whether the picture of a class shows which way it faces, at any quarter turn.
[[nodiscard]] bool showsFacing(const Project& project, Id type);

/// The directions that a new rule for a class starts in. They are the screen's for a picture that never turns, unless
/// the class goes its own way already.
[[nodiscard]] Frame usualFrame(const Project& project, Id type);

/// Whether a numeric value counts down. That goes by what cards add and take away, or if they do neither or both, by
/// whether it starts above zero.
[[nodiscard]] bool countsDown(const Project& project, const Variable& variable);

} // namespace mimica::habits
