#pragma once

#include "asmobj/timeline/track.h"

// The operations on tracks. They throw Failure. A result has the name and the id of the first operand. It may hold
// copies of parts, to which tidy() must then give ids of their own.

namespace mimica::timeline {

/// Plays both tracks, each at its own time. The acts of a character that is in both must not compete.
[[nodiscard]] Track unite(const Track& one, const Track& other);
/// Plays both tracks, but only during the time that their spans share.
[[nodiscard]] Track intersect(const Track& one, const Track& other);
/// Cuts the span of `other` out of `one`, which leaves zero, one or two pieces.
[[nodiscard]] std::vector<Track> subtract(const Track& one, const Track& other);
/// Plays both tracks, with `other` moved so that it starts when `one` ends.
[[nodiscard]] Track concatenate(const Track& one, const Track& other);

/// Cuts a track down to a span. Returns std::nullopt if none of its acts falls within that span.
[[nodiscard]] std::optional<Track> subset(const Track& track, const Span& span);
[[nodiscard]] Track move(Track track, Time offset);
[[nodiscard]] Track stepwise(Track track, bool isStepwise = true);

// In the functions below, `whole` is the span that is scaled, repeated or reversed: the track's own span, or the joint
// span of several tracks that must stay in step with each other.

[[nodiscard]] Track scale(Track track, Time factor, const Span& whole);
/// Plays the track `times` times in all.
[[nodiscard]] Track repeat(const Track& track, int times, const Span& whole);
[[nodiscard]] Track reverse(Track track, const Span& whole);

} // namespace mimica::timeline
