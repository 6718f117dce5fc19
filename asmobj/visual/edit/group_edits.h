#pragma once

#include "asmobj/visual/project/project.h"

/// Changes to groups and methods. Like those in edits.h, they throw Failure and leave broken references to mend().
namespace mimica::edits {

/// Adds a group to `owner` under a new id, and returns that id.
Id addGroup(Project& project, Id owner, Group group);
/// Puts a card last in a group of its owner. With Id::None for `group`, it ungroups the card and puts it just after the
/// group that it leaves.
void joinGroup(Project& project, Id card, Id group);
/// Moves a card up or down among those of its group; an ungrouped card passes a whole group at once.
void shiftCard(Project& project, Id card, bool up);
/// Removes a group, and keeps its cards as ordinary cards. A method's cards replace the cards that did nothing but call
/// it.
void dissolveGroup(Project& project, Id owner, Id group);
/// Deletes a group together with its cards.
void deleteGroup(Project& project, Id owner, Id group);

/// Makes a card that calls a method unconditionally. The card is not added to any class.
[[nodiscard]] Card callingCard(Project& project, Id method, bool inherited);
/// Moves a card into a new method, and leaves a card that calls it in its place. The name gets a number if need be.
Id makeMethod(Project& project, Id card, const std::string& name);
/// Gives a subclass its own copy of the method that an inherited card is in. If the card is in no method, it first
/// moves into a new one called `name`. Returns the subclass's group.
Id overrideCard(Project& project, Id card, Id subclass, const std::string& name);

/// The id of the Director's group that holds a scene's goals. The group is created if need be.
Id goalsOf(Project& project, Id scene);

} // namespace mimica::edits
