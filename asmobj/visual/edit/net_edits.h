#pragma once

#include "asmobj/visual/project/project.h"

/// Changes to a project's net. They throw Failure, and leave broken references to mend().
namespace mimica::edits {

/// Both get a number after the name where that is taken.
Id addPlace(Project& project, const std::string& name, Point position);
Id addTransition(Project& project, const std::string& name, Point position);
/// Where there is such an arc already, it gets heavier.
void addArc(Project& project, Id from, Id to);
/// A place or a transition, with its arcs.
void deleteNode(Project& project, Id node);

/// What a transition waits for: the conditions of `event`, whose id is the transition's.
void setEvent(Project& project, Branch event);
/// Makes a transition also wait for a new button on the dashboard.
void addButtonFor(Project& project, Id transition);
/// Makes every branch of a card ask whether a place is marked.
void switchByPlace(Project& project, Id card, Id place);

/// Puts another net in the place of the project's, with new ids, and names that a project can have.
void replaceNet(Project& project, const Net& net);

} // namespace mimica::edits
