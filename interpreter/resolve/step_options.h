#pragma once

#include "interpreter/evaluate/firings.h"
#include "interpreter/state/watch.h"

#include <functional>

namespace mimica {

/// The most agents that run a rule together. Their working arrays then stay in the processor's nearest caches.
inline constexpr std::uint32_t batchSize = 1024;

struct StepOptions {
    /// Whether two values for one location fail the step. Otherwise the later firing is dropped.
    bool strict = false;
    /// The number of threads, where 0 means one for each core. The result never depends on it.
    unsigned threads = 0;
    /// How many agents run a rule together, from 1 to batchSize. The result never depends on it.
    std::uint32_t agentsInBatch = batchSize;
    /// If not null, receives the verdict of every firing. All firings must then be ranked, which is much slower.
    Trace* trace = nullptr;
    /// Whether the first `mostListed` records of the trace also list their updates.
    bool listsUpdates = false;
    static constexpr std::size_t mostListed = 1000;
    /// Whether all records of the trace list their effects.
    bool listsEffects = false;
    /// If not null, receives what the watched agent saw. The trace may then lack the firings of other agents.
    Watch* watch = nullptr;
    /// If not null, receives which rules fired.
    Activity* activity = nullptr;
    /// If not 0, only this agent runs its rules, whatever its period and the scheduler. The Director and the scene run
    /// none.
    AgentId soloist = 0;
    /// If set, it is polled from any thread. Once it returns true, the step may stop and leave the state unchanged.
    std::function<bool()> isCancelled;
};

} // namespace mimica
