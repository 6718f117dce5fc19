#pragma once

#include "interpreter/analysis/net_analysis.h"

namespace mimica {

struct SynchronicDistance {
    /// ω where there is no limit; none where it cannot be decided.
    std::optional<std::int64_t> distance;
    /// It ends with one of the two that far ahead, counted from some point in it; without a limit, a few ahead.
    std::optional<FiringSequence> witness;
};

/// The most that one transition can fire more often than another, in any sequence from any reachable marking.
[[nodiscard]] SynchronicDistance synchronicDistance(const NetAnalysis& analysis, std::size_t one, std::size_t other,
                                                    const SearchLimits& limits = {});

} // namespace mimica
