#pragma once

#include "asmobj/timeline/track.h"

// These functions throw Failure.

namespace mimica::timeline {

/// Says that a timeline would pass its limits.
[[noreturn]] void refuseSize();

/// Refuses two acts that change one aspect of the character at the same time.
void requireNoCompetition(const Course& course);

void requireSound(const NormalizedAct& pattern);

/// Checks all that the comments on its parts promise, the limits, and that no acts compete: neither in one track, nor
/// among those that are shown.
void requireSound(const Timeline& timeline);

/// Settles the anchors once it is safe to, and then checks.
void settleChecked(Timeline& timeline);

/// After an edit. Removes what has become empty, gives new and copied parts ids of their own, and does the same.
void tidy(Timeline& timeline);

/// One that no course has.
[[nodiscard]] std::uint32_t newCharacter(const Timeline& timeline);
[[nodiscard]] Part newPart(const Timeline& timeline);

} // namespace mimica::timeline
