#pragma once

#include "asmobj/timeline/track.h"

// Validation of timelines. These functions throw Failure.

namespace mimica::timeline {

/// Throws the Failure which says that a timeline would exceed its limits.
[[noreturn]] void refuseSize();

/// Refuses two acts that change one aspect of the character at the same time.
void requireNoCompetition(const Course& course);

void requireSound(const NormalizedAct& pattern);

/// Checks the limits, the invariants that act.h and track.h state, and that no acts compete, either within one track or
/// across the tracks that are shown.
void requireSound(const Timeline& timeline);

/// Checks what settle() relies on, settles the anchors, and then checks the whole timeline.
void settleChecked(Timeline& timeline);

/// Completes an edit. It removes empty courses and tracks, gives new and copied parts ids of their own, drops loose
/// anchors, and calls settleChecked().
void tidy(Timeline& timeline);

/// Returns a character number that no course has.
[[nodiscard]] std::uint32_t newCharacter(const Timeline& timeline);
[[nodiscard]] Part newPart(const Timeline& timeline);

} // namespace mimica::timeline
