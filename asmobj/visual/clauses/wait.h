#pragma once

#include "asmobj/visual/clauses/branch_context.h"

namespace mimica {

// The actions that follow a Wait in a branch happen that much later. A generated timer counts the steps since the
// branch fired.

/// How many seconds after its branch fires an action happens. The characters that the branch finds may be gone by then,
/// so an action that needs one of them never waits.
[[nodiscard]] double delayOf(const BranchContext& context, const Clause& action);

/// The seconds of all the waits in a branch together.
[[nodiscard]] double totalWaitOf(const Branch& branch);

/// Who has the timer of a branch that waits. It is the Director where the actor disappears before the wait is over.
[[nodiscard]] Id timekeeperOf(const BranchContext& context);

/// The timer, which is 0 while the branch is not waiting.
[[nodiscard]] Expression timerOf(const BranchContext& context);
/// Which of its mirrored or turned variants a waiting branch fired in.
[[nodiscard]] Expression waitingWayOf(const BranchContext& context);

/// What a branch's firing does to start its timer. It is nothing for a branch without a wait.
[[nodiscard]] std::vector<Rule> startTimer(const BranchContext& context, std::size_t way);

/// If a card waits, wraps `rule` so that it does not run again until the wait is over.
[[nodiscard]] Rule unlessWaiting(const Project& project, Id owner, const Card& card, Rule rule);

} // namespace mimica
