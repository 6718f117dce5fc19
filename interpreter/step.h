#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/resolve/step_options.h"
#include "interpreter/support/chance.h"

namespace mimica {

/// Advances `state` by one step and returns how many agents ran a rule. The state is left unchanged if the run has
/// ended or the step fails.
[[nodiscard]] Result<std::size_t> step(const Program& program, State& state, const Input& input, const Chance& chance,
                                       const StepOptions& options = {});

} // namespace mimica
