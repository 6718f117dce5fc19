#pragma once

#include "asmobj/timeline/track.h"

// Edits for making acts by hand. These functions throw Failure, and the caller must call tidy() afterwards.

namespace mimica::timeline {

/// Adds a track with a new character that stands still during `span`. Returns the id of the character's act.
Part addCharacter(Timeline& timeline, Id type, const std::string& name, Point position, const Span& span);

/// Adds a still act for the given aspects, after the last act that changes any of them. Returns its id.
Part addAct(Timeline& timeline, Part course, AspectSet aspects, Time duration);

/// Adds a keyframe with the posture that the act has at `time`, unless there is a keyframe at that time already.
/// Returns the keyframe's index.
std::size_t addKeyframe(TimedAct& act, Time time);

/// Sets which aspects an act changes. A newly added aspect gets the value that the course has at the act's start.
void setAspects(const Course& course, TimedAct& act, AspectSet aspects);

/// Puts a character at a position at a time. It sets a keyframe in the act that moves the character then, or else adds
/// an act that leads there. Returns the id of that act.
Part placeAt(Timeline& timeline, Part course, Time time, Point position);

} // namespace mimica::timeline
