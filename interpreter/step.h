#pragma once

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
    /// Where given, it receives what became of every firing.
    Trace* trace = nullptr;
    bool listsUpdates = false;
    /// Where given, it receives what its agent saw.
    Watch* watch = nullptr;
};

/// Advances `state` by one step and returns how many agents ran a rule. A run that has ended stays as it is,
/// and so does the state when the step fails.
[[nodiscard]] Result<std::size_t> step(const Program& program, State& state, const Input& input, const Chance& chance,
                                       const StepOptions& options = {});

} // namespace mimica
