#pragma once

#include "asmobj/visual/clauses/branch_context.h"

namespace mimica {

// A Wait is a pause in its branch: the actions that follow it happen that much later. So is a question that has actions
// after it, which wait for the answer. A generated timer counts the steps since the branch fired.

/// The pauses of a branch, in their order.
[[nodiscard]] std::vector<const Clause*> pausesOf(const Branch& branch);

/// How many of its branch's pauses an action waits for. The characters that the branch finds may be gone by then, so an
/// action that needs one of them never waits.
[[nodiscard]] std::size_t stageOf(const BranchContext& context, const Clause& action);

/// The steps that the first `pauses` pauses of a branch take together. A question counts as one turn, since the timer
/// stands still until it is answered.
[[nodiscard]] Amount stepsOfPauses(const BranchContext& context, std::size_t pauses);

/// Who has the timer of a branch that waits. It is the Director where the actor disappears before the wait is over.
[[nodiscard]] Id timekeeperOf(const BranchContext& context);

/// The timer, which is 0 while the branch is not waiting.
[[nodiscard]] Expression timerOf(const BranchContext& context);
/// Which of its mirrored or turned variants a waiting branch fired in.
[[nodiscard]] Expression waitingWayOf(const BranchContext& context);

/// The seconds of a Wait that has a formula. They are worked out once, when the branch fires.
[[nodiscard]] Expression secondsOf(const BranchContext& context, const Clause& pause);

/// What a branch's firing does to start its timer. It is nothing for a branch without a wait.
[[nodiscard]] std::vector<Rule> startTimer(const BranchContext& context, std::size_t way);

/// If a card waits, wraps `rule` so that it does not run again until the wait is over.
[[nodiscard]] Rule unlessWaiting(const Project& project, Id owner, const Card& card, Rule rule);

} // namespace mimica
