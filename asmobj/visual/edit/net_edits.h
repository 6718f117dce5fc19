#pragma once

#include "asmobj/visual/project/project.h"

/// Changes to a project's net. They throw Failure, and leave broken references to mend().
namespace mimica::edits {

/// These add a place or a transition, and return its id. The name gets a number if it is taken.
Id addPlace(Project& project, const std::string& name, Point position);
Id addTransition(Project& project, const std::string& name, Point position);
/// Adds an arc. If there is such an arc already, its weight goes up by one instead.
void addArc(Project& project, Id from, Id to);
/// Deletes a place or a transition, with its arcs.
void deleteNode(Project& project, Id node);

/// Sets the conditions that a transition waits for. The id of `event` is the transition's.
void setEvent(Project& project, Branch event);
/// Makes a transition also wait for a new button on the dashboard.
void addButtonFor(Project& project, Id transition);
/// Adds to every branch of a card the condition that a place has a token.
void switchByPlace(Project& project, Id card, Id place);

/// Replaces the project's net with a copy of `net`, which gets new ids, and names that are valid in a project.
void replaceNet(Project& project, const Net& net);

} // namespace mimica::edits
