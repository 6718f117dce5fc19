#pragma once

#include "asmobj/visual/project/project.h"

/// Changes to a project that touch more than one field. They throw Failure, and leave broken references to mend().
namespace mimica::edits {

/// `wanted`, or else that with the lowest number after it that `taken` does not hold.
[[nodiscard]] std::string freshName(const std::string& wanted, const std::vector<std::string>& taken);
/// A free name for a world variable or a place of the net. They share their names, since places become variables.
[[nodiscard]] std::string freshVariableName(const Project& project, const std::string& wanted);

Id addClass(Project& project, std::string name, Id parent);
/// Its subclasses go to its parent.
void deleteClass(Project& project, Id type);

/// Returns the id of an equal picture where the project has one already.
Id addPicture(Project& project, Picture picture);
Id addSound(Project& project, Sound sound);
/// Gives it a new id, and a name that no other scene has.
Id addScene(Project& project, Scene scene);

/// The same card with new ids from `project`.
[[nodiscard]] Card renumbered(Project& project, Card card);
/// Adds a copy, with ids of its own, at `place` among a class's cards.
Id copyCard(Project& project, const Card& original, Id owner, std::size_t place);
/// `place` counts among the cards that `owner` has without this one.
void moveCard(Project& project, Id card, Id owner, std::size_t place);
void deleteCard(Project& project, Id card);

/// Replaces any of the same class in that place; others stay underneath.
void place(Scene& scene, Placement<Id> placement);
/// The centre of the first empty cell from the middle on, in reading order; the middle where all are taken.
[[nodiscard]] Point freeCellOf(const Scene& scene, int grid);
/// Leaves out the characters that no longer fit, and returns how many.
std::size_t resize(Scene& scene, int columns, int rows, int grid);

} // namespace mimica::edits
