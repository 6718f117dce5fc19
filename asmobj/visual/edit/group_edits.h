#pragma once

#include "asmobj/visual/project/project.h"

/// Changes to groups and methods. Like those in edits.h, they throw Failure and leave broken references to mend().
namespace mimica::edits {

/// Gives the group a new id, and returns that.
Id addGroup(Project& project, Id owner, Group group);
/// Puts a card last in a group of its owner, or with none, just after the group that it leaves.
void joinGroup(Project& project, Id card, Id group);
/// Moves a card up or down among those of its group; an ungrouped card passes a whole group at once.
void shiftCard(Project& project, Id card, bool up);
/// Its cards become ordinary ones. A method's take the place of the cards that did nothing but call it.
void dissolveGroup(Project& project, Id owner, Id group);
/// With its cards.
void deleteGroup(Project& project, Id owner, Id group);

/// A card that always calls a method.
[[nodiscard]] Card callingCard(Project& project, Id method, bool inherited);
/// Moves a card into a new method, and leaves a card that calls it in its place. The name gets a number if need be.
Id makeMethod(Project& project, Id card, const std::string& name);
/// Gives a subclass its own copy of the method that an inherited card is in, making one called `name` if need be.
/// Returns the subclass's group.
Id overrideCard(Project& project, Id card, Id subclass, const std::string& name);

/// The Director's group for a scene, made if need be.
Id goalsOf(Project& project, Id scene);

} // namespace mimica::edits
