#pragma once

#include "asmobj/visual/clauses/amount.h"
#include "asmobj/visual/clauses/branch_context.h"

namespace mimica {

// A time in seconds becomes a number of steps at the project's speed, so it stays the same when that speed is changed.

/// The nearest whole number of steps, but at least one. For a class that acts only every few steps, it is a multiple of
/// those.
[[nodiscard]] Amount stepsIn(const Amount& seconds, const Project& project, Id type = rootClassId);

/// The seconds from one turn of a class to its next.
[[nodiscard]] double secondsATurn(const Project& project, Id type);

/// Whether a clause's time is its "seconds" rather than its "steps".
[[nodiscard]] bool isInSeconds(const Clause& clause);

} // namespace mimica
