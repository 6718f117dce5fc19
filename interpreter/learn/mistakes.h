#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/history.h"

namespace mimica {

/// Guesses which step somebody means who has paused after `step` to correct an agent, since nobody pauses at once. That
/// is the latest in which it ran into a character that its cards say nothing of, at most ten seconds before it last
/// moved. If there is none and the agent has been idle since, it is the latest with a key down. Failing that, it is
/// `step`, which must be after History::first().
[[nodiscard]] std::uint64_t likelyMistake(const Project& project, const History& history, std::uint64_t step,
                                          AgentId agent);

/// The step before `step`. If an agent stood still in both, it is instead the last step in which it did not.
[[nodiscard]] std::uint64_t earlierStep(const History& history, std::uint64_t step, AgentId agent);

} // namespace mimica
