#pragma once

#include "asmobj/timeline/track.h"

// The operations on animations. They throw Failure. A result has the name and the id of the first operand, and may
// hold copies of parts, which tidy() gives ids of their own.

namespace mimica::timeline {

/// Both, each at its own time. Where they share a character, its acts must not compete.
[[nodiscard]] Track unite(const Track& one, const Track& other);
/// Both, but only while both are going on.
[[nodiscard]] Track intersect(const Track& one, const Track& other);
/// The first, but only while the second is not going on: no piece, one or two.
[[nodiscard]] std::vector<Track> subtract(const Track& one, const Track& other);
/// The second starts as the first ends.
[[nodiscard]] Track concatenate(const Track& one, const Track& other);

/// None where nothing happens then.
[[nodiscard]] std::optional<Track> subset(const Track& track, const Span& span);
[[nodiscard]] Track move(Track track, Time offset);
[[nodiscard]] Track stepwise(Track track, bool isStepwise = true);

// These keep `whole` in mind: the track's own span, or that of several that are to stay in step with each other.

[[nodiscard]] Track scale(Track track, Time factor, const Span& whole);
/// So many times in all.
[[nodiscard]] Track repeat(const Track& track, int times, const Span& whole);
[[nodiscard]] Track reverse(Track track, const Span& whole);

} // namespace mimica::timeline
