#pragma once

#include "asmobj/timeline/track.h"

#include <functional>

// The algebra, applied to some of a timeline's tracks. These functions throw Failure, and leave the rest to tidy().

namespace mimica::timeline {

/// Replaces the first track with what `join` makes of it and each of the others in turn, which go.
void combine(Timeline& timeline, const std::vector<Part>& tracks, Track (*join)(const Track&, const Track&));

/// Replaces a track with what is left of it while another is not going on.
void takeAway(Timeline& timeline, Part track, Part other);

/// Replaces each track with what `change` makes of it and of the span of them all. One that it makes nothing of goes.
/// A tie to a track that is not among them stays as it is.
void transform(Timeline& timeline, const std::vector<Part>& tracks,
               const std::function<std::optional<Track>(const Track&, const Span& whole)>& change);

/// The copy is not shown, because its acts would compete with the original's.
void copyTrack(Timeline& timeline, Part track);

/// Moves and stretches any part.
void place(Timeline& timeline, Part part, const Span& span);

/// Any part; one that is gone already is no error.
void erase(Timeline& timeline, Part part);

/// The parts that stand in a relation to one. A part is not compared with itself, nor with those around or inside it.
[[nodiscard]] std::vector<Address> partsThat(const Timeline& timeline, Relation relation, Part part);

} // namespace mimica::timeline
