#pragma once

#include "interpreter/evaluate/firings.h"
#include "interpreter/state/watch.h"

#include <functional>

namespace mimica {

/// The most agents that run a rule together. Their working arrays then stay in the processor's nearest caches.
inline constexpr std::uint32_t batchSize = 1024;

struct StepOptions {
    /// Stop on two values for one location, instead of dropping the later firing.
    bool strict = false;
    /// 0 means one for each core. The result never depends on it.
    unsigned threads = 0;
    /// How many agents run a rule together, from 1 to batchSize. Nor does the result depend on this.
    std::uint32_t agentsInBatch = batchSize;
    /// Where given, it receives what became of every firing. All must then be ranked, which is much slower.
    Trace* trace = nullptr;
    /// Whether the first so many records of the trace also list their updates.
    bool listsUpdates = false;
    static constexpr std::size_t mostListed = 1000;
    /// Where given, it receives what its agent saw. A trace is then sure to have only that agent's firings.
    Watch* watch = nullptr;
    /// Where given, it receives which rules fired.
    Activity* activity = nullptr;
    /// Where given, it is asked now and then, from any thread. Once it says so, the step may leave the state as it was.
    std::function<bool()> isCancelled;
};

} // namespace mimica
