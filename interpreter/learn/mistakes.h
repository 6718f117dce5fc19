#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/history.h"

namespace mimica {

/// Guesses which step somebody means who has paused after `step` to correct an agent, since nobody pauses at once. That
/// is the latest in which it ran into a character that its cards say nothing of. If there is none and the agent has
/// been idle since, it is the latest with a key down. Failing that, it is `step`, which must be after History::first().
[[nodiscard]] std::uint64_t likelyMistake(const Project& project, const History& history, std::uint64_t step,
                                          AgentId agent);

} // namespace mimica
