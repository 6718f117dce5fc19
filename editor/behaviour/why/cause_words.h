#pragma once

#include "editor/behaviour/why/answers.h"
#include "interpreter/causes.h"

namespace mimica {

/// Says what happened, when, and by whose rule. `project` is the one that the cause's program was made from, or null.
[[nodiscard]] Answer answerOf(const Project* project, const Cause& cause);

} // namespace mimica
