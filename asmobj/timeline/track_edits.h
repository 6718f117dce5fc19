#pragma once

#include "asmobj/timeline/track.h"

#include <functional>

// Edits that apply the operations of algebra.h to a timeline's tracks. These functions throw Failure, and the caller
// must call tidy() afterwards.

namespace mimica::timeline {

/// Joins each of the other tracks to the first in turn, with `join`, and removes those other tracks.
void combine(Timeline& timeline, const std::vector<Part>& tracks, Track (*join)(const Track&, const Track&));

/// Cuts the span of `other` out of `track`, and replaces `track` with the pieces that are left.
void subtractTrack(Timeline& timeline, Part track, Part other);

/// Replaces each of `tracks` with the result of `change`, which also receives their joint span. A track is removed if
/// `change` returns std::nullopt. An anchor to a track that is not among `tracks` stays as it is.
void transform(Timeline& timeline, const std::vector<Part>& tracks,
               const std::function<std::optional<Track>(const Track&, const Span& whole)>& change);

/// Inserts a copy after a track. The copy is not shown, because its acts would compete with the original's.
void copyTrack(Timeline& timeline, Part track);

/// Moves and stretches an act, a course or a track to fill `span`.
void place(Timeline& timeline, Part part, const Span& span);

/// Removes an act, a course or a track. It is no error if the part is gone already.
void erase(Timeline& timeline, Part part);

/// Finds the parts that stand in `relation` to `part`, leaving out `part` itself and the parts around or inside it.
[[nodiscard]] std::vector<Address> partsInRelation(const Timeline& timeline, Relation relation, Part part);

} // namespace mimica::timeline
