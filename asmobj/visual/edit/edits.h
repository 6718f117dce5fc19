#pragma once

#include "asmobj/visual/project/project.h"

#include <functional>

/// Changes to a project that touch more than one field. They throw Failure, and leave broken references to mend().
namespace mimica::edits {

/// Returns `wanted`, or if `taken` holds that, the first of "wanted 2", "wanted 3" and so on that is free.
[[nodiscard]] std::string freshName(const std::string& wanted, const std::vector<std::string>& taken);
/// A free name for a world variable or a place of the net. They share their names, since places become variables.
[[nodiscard]] std::string freshVariableName(const Project& project, const std::string& wanted);

/// Like that, but not the name of any attribute either, so that a formula can tell them apart.
[[nodiscard]] std::string freshValueName(const Project& project, const std::string& wanted);

Id addClass(Project& project, std::string name, Id parent);
/// Deletes a class. Its subclasses become subclasses of its parent.
void deleteClass(Project& project, Id type);

/// These add a picture or a sound and return its id. If the project has one with the same bytes, they return its id
/// instead.
Id addPicture(Project& project, Picture picture);
Id addSound(Project& project, Sound sound);
/// Adds a scene, with a new id and a name that no other scene has.
Id addScene(Project& project, Scene scene);

/// Returns the card with new ids from `project`, for itself, its branches and its clauses.
[[nodiscard]] Card renumbered(Project& project, Card card);
[[nodiscard]] Branch renumbered(Project& project, Branch branch);
/// Adds a copy, with ids of its own, at `place` among a class's cards.
Id copyCard(Project& project, const Card& original, Id owner, std::size_t place);
/// Moves a card to the index `place` among the cards of `owner`, not counting the moved card.
void moveCard(Project& project, Id card, Id owner, std::size_t place);
/// Moves a card just before or after another card of its owner, and into that card's group.
void moveCardBeside(Project& project, Id card, Id other, bool after);
void deleteCard(Project& project, Id card);

/// Sets Lifetime::leavesAtEdge for a class.
void letLeaveAtEdge(Project& project, Id type);
/// Changes the body of a class. A body that ends up equal to the parent's is dropped, so that it is inherited again.
void changeBody(Project& project, Id type, const std::function<void(Body&)>& change);

/// Adds a character to a scene. It replaces a character of the same class at that position; others stay underneath.
void place(Scene& scene, Placement<Id> placement);
/// The centre of the first empty cell in reading order, starting from the middle. If all are taken, it is the middle
/// cell's.
[[nodiscard]] Point freeCellOf(const Scene& scene, int grid);
/// Resizes a scene, removes the characters that no longer fit, and returns how many it removed.
std::size_t resize(Scene& scene, int columns, int rows, int grid);

} // namespace mimica::edits
