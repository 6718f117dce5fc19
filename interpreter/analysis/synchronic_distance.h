#pragma once

#include "interpreter/analysis/net_analysis.h"

namespace mimica {

struct SynchronicDistance {
    /// The distance, ω if there is no limit, or std::nullopt if it cannot be decided.
    std::optional<std::int64_t> distance;
    /// A sequence in whose last part one of the two transitions fires `distance` times more than the other. If there is
    /// no limit, it shows a lead of a few firings.
    std::optional<FiringSequence> witness;
};

/// The most that one transition can fire more often than another, in any sequence from any reachable marking.
Task<SynchronicDistance> synchronicDistance(const NetAnalysis& analysis, std::size_t one, std::size_t other,
                                            SearchLimits limits = {});

} // namespace mimica
