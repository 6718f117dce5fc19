#pragma once

#include "interpreter/batch/lanes.h"
#include "interpreter/chance.h"
#include "interpreter/firings.h"
#include "interpreter/program.h"
#include "interpreter/watch.h"

namespace mimica {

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

/// Advances `state` by one step and returns how many agents ran a rule. A run that has ended stays as it is,
/// and so does the state when the step fails.
[[nodiscard]] Result<std::size_t> step(const Program& program, State& state, const Input& input, const Chance& chance,
                                       const StepOptions& options = {});

} // namespace mimica
