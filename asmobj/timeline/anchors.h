#pragma once

#include "asmobj/timeline/track.h"

// Anchors place a part in time by its relation to another part. An act can be tied to another act of its course; a
// course to another course of its track, or to an act of that course; and a track to any part of another track. These
// functions throw Failure.

namespace mimica::timeline {

/// Moves every anchored part to where its anchor puts it, settling its reference first. A cycle of anchors is refused.
/// If two parts start or finish together and the other one has become the longer, the anchor takes the converse
/// relation.
void settle(Timeline& timeline);

/// Gives a part an anchor, and calls settle(). It refuses a relation that the two durations rule out.
void tie(Timeline& timeline, Part part, Anchor anchor);

/// The parts that `part` could be tied to.
[[nodiscard]] std::vector<Part> referencesFor(const Timeline& timeline, Part part);

/// Drops the anchors inside a track that no longer hold.
void dropFalseAnchors(Track& track);

/// Drops the anchors whose references are gone, or are parts that they cannot be tied to.
void dropLooseAnchors(Timeline& timeline);

} // namespace mimica::timeline
