#pragma once

#include "asmobj/timeline/track.h"

// Parts that are placed by a relation. An act can be tied to another of its course; a course to another of its track,
// or an act of that; a track to anything in another track. These functions throw Failure.

namespace mimica::timeline {

/// Moves every part to where its anchor wants it, after its reference. A circle is refused. Of two parts that start or
/// finish together, either may have become the longer, and the anchor then takes the converse relation.
void settle(Timeline& timeline);

/// Ties a part to a reference, and settles. It refuses a relation that the two durations rule out.
void tie(Timeline& timeline, Part part, Anchor anchor);

/// The parts that `part` could be tied to.
[[nodiscard]] std::vector<Part> referencesFor(const Timeline& timeline, Part part);

/// Drops the anchors inside a track that no longer hold.
void dropFalseAnchors(Track& track);

/// Drops the anchors whose references are gone or out of reach.
void dropLooseAnchors(Timeline& timeline);

} // namespace mimica::timeline
