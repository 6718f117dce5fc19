#pragma once

#include "asmobj/support/diagnostic.h"
#include "interpreter/state/input.h"

#include <QString>

namespace mimica {

/// A run that the end of a shared page's address asks for, as in "seed=7&steps=12&keys=Left%20-%20Up". The three mean
/// what they do for `mimica run`.
struct ReplayLink {
    std::uint32_t seed = 1;
    std::uint64_t steps = 0;
    std::vector<Input> inputs;
};

/// `fragment` is what follows the "#". The result is empty if it has none of the three.
[[nodiscard]] Result<std::optional<ReplayLink>> readReplayLink(const QString& fragment);

} // namespace mimica
