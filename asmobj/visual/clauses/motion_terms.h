#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica {

/// The message that starts or stops one animated value. With Id::None for `motion`, the message starts or stops the
/// character and all its animated values that wait for a signal.
[[nodiscard]] Expression signalFor(bool starts, Id motion);

/// Wraps the rule of a card so that it does not run while `isBusy` holds. That test has the card's id, by which "Why?"
/// knows it.
[[nodiscard]] Rule unlessBusy(const Card& card, Expression isBusy, Rule rule);

/// The smoothstep curve: it goes from 0 to 1 as `share` does, but slowly at both ends.
[[nodiscard]] Expression eased(const Expression& share);

} // namespace mimica
