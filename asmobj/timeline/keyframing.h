#pragma once

#include "asmobj/timeline/track.h"

// Making acts by hand. These functions throw Failure, and leave the rest to tidy().

namespace mimica::timeline {

/// A new track, with a character that stands still for a while. Returns the character's act.
Part addCharacter(Timeline& timeline, Id type, const std::string& name, Point position, const Span& span);

/// An act that keeps some aspects as they are, after the last act that changes any of them. Returns it.
Part addAct(Timeline& timeline, Part course, StateType aspects, Time duration);

/// Gives an act a keyframe at a time within it, as it is then, unless it has one. Returns the keyframe's index.
std::size_t addKeyframe(TimedAct& act, Time time);

/// Makes an act change other aspects. Those that are new start as the course has them.
void retype(const Course& course, TimedAct& act, StateType aspects);

/// Makes a character be somewhere at a time: by a keyframe in the act that moves it then, or else by a new act that
/// leads there. Returns that act.
Part placeAt(Timeline& timeline, Part course, Time time, Point position);

} // namespace mimica::timeline
