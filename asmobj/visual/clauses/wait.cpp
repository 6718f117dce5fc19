#include "asmobj/visual/clauses/wait.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/motion_terms.h"

#include <algorithm>

namespace mimica {
namespace {

bool needsFoundCharacter(const BranchContext& context, const Clause& action) {
    const Clause* subject = context.branch.find(action.who());
    return (subject != nullptr && subject->isSearch()) ||
           (action.has("whom") && action.reference("whom") != Id::None) ||
           std::ranges::any_of(namesIn(action), [](const FormulaName& name) { return name.who != Id::None; });
}

/// Whether an action, or one that gives a value to the character that it makes, needs a found character.
bool cannotWait(const BranchContext& context, const Clause& action) {
    return std::ranges::any_of(context.branch.actions, [&](const Clause& one) {
        return (one.id == action.id || one.who() == action.id) && needsFoundCharacter(context, one);
    });
}

Expression waitingLocation(const BranchContext& context, const std::string& what) {
    const std::string name = what + " " + std::to_string(numberOf(context.branch.id));
    return timekeeperOf(context) == directorId ? build::worldVariable(name) : build::location(selfName, name);
}

} // namespace

double delayOf(const BranchContext& context, const Clause& action) {
    // A new character gets its values as it is made.
    const Clause* subject = context.branch.find(action.who());
    const Clause& timed = subject != nullptr && subject->isCreation() ? *subject : action;
    double seconds = 0;
    for (const Clause& earlier : context.branch.actions) {
        if (earlier.id == timed.id) {
            break;
        }
        seconds += earlier.is(kinds::wait()) ? earlier.number("seconds") : 0;
    }
    return seconds > 0 && cannotWait(context, timed) ? 0 : seconds;
}

double totalWaitOf(const Branch& branch) {
    double seconds = 0;
    for (const Clause& action : branch.actions) {
        seconds += action.is(kinds::wait()) ? action.number("seconds") : 0;
    }
    return seconds;
}

Id timekeeperOf(const BranchContext& context) {
    const double total = totalWaitOf(context.branch);
    const auto removesActorEarly = [&](const Clause& action) {
        return action.is(kinds::remove()) && action.who() == Id::None && delayOf(context, action) < total;
    };
    return std::ranges::any_of(context.branch.actions, removesActorEarly) ? directorId : context.owner;
}

Expression timerOf(const BranchContext& context) {
    return waitingLocation(context, "#wait");
}

Expression waitingWayOf(const BranchContext& context) {
    return waitingLocation(context, "#way");
}

std::vector<Rule> startTimer(const BranchContext& context, std::size_t way) {
    if (totalWaitOf(context.branch) == 0) {
        return {};
    }
    // Characters that share the Director's timer must not keep putting it back.
    return {build::conditional(
        build::call("equal", {timerOf(context), build::number(0)}),
        build::block(
            {build::update(timerOf(context), build::number(context.project.bodyOf(timekeeperOf(context)).period)),
             build::update(waitingWayOf(context), build::number(static_cast<double>(way)))}))};
}

Rule unlessWaiting(const Project& project, Id owner, const Card& card, Rule rule) {
    std::vector<Expression> running;
    for (const Branch& branch : card.branches) {
        if (const BranchContext context{project, owner, branch, card.frame};
            totalWaitOf(branch) > 0 && timekeeperOf(context) == owner) {
            running.push_back(build::call("greater", {timerOf(context), build::number(0)}));
        }
    }
    if (running.empty()) {
        return rule;
    }
    return unlessBusy(card, build::call("or", std::move(running)), std::move(rule));
}

} // namespace mimica
