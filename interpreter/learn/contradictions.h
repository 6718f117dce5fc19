#pragma once

#include "interpreter/learn/rehearsal.h"

namespace mimica {

/// Two examples of one class that ask for different things in situations that no card could tell apart.
struct Contradiction {
    ExampleRef earlier;
    ExampleRef later;
};

/// Finds such a pair among `expectations`, of which the cards fail at least one. With `onlyInSight`, situations count
/// as the same if they differ only further away than Mimica looks.
[[nodiscard]] std::optional<Contradiction> findContradiction(std::span<const Expectation> expectations,
                                                             const Rehearsal& cards, bool onlyInSight);

} // namespace mimica
