#pragma once

#include "asmobj/visual/project/project.h"

// What a challenge keeps a pupil from changing. It is all that a hand-in's check takes from the teacher's original,
// so the ticks that a pupil sees are those that her teacher will see.

namespace mimica {

class Document;

/// Whether the project's challenge locks a class. Every challenge locks the Director.
[[nodiscard]] bool isLocked(const Project& project, Id type);
/// Whether a goal or a locked card uses a world variable.
[[nodiscard]] bool isLocked(const Project& project, const Variable& variable);

/// Refuses a change to a challenge's locked classes, scenes, Director, locked world variables, title or goals.
[[nodiscard]] Result<void> checkLocks(const Project& before, const Project& after);
/// Refuses a change that takes away something that a goal is about, and names it.
[[nodiscard]] Result<void> checkGoalsSurvive(const Project& before, const Project& after);
/// The class that gets a rule which is taught to `type`: the first of it and its ancestors that is not locked. Refuses
/// if all are locked.
[[nodiscard]] Result<Id> learnerFor(const Document& document, Id type);

} // namespace mimica
