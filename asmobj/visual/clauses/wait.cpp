#include "asmobj/visual/clauses/wait.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/motion_terms.h"
#include "asmobj/visual/clauses/seconds.h"

#include <algorithm>
#include <span>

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

std::vector<const Clause*> pausesOf(const Branch& branch) {
    std::vector<const Clause*> pauses;
    for (const Clause& action : branch.actions) {
        if (action.is(kinds::wait()) || (action.is(kinds::ask()) && &action != &branch.actions.back())) {
            pauses.push_back(&action);
        }
    }
    return pauses;
}

std::size_t stageOf(const BranchContext& context, const Clause& action) {
    // A new character gets its values as it is made.
    const Clause* subject = context.branch.find(action.who());
    const Clause* timed = subject != nullptr && subject->isCreation() ? subject : context.branch.find(action.id);
    const auto earlier =
        std::ranges::count_if(pausesOf(context.branch), [timed](const Clause* pause) { return pause < timed; });
    return earlier == 0 || cannotWait(context, *timed) ? 0 : static_cast<std::size_t>(earlier);
}

Amount stepsOfPauses(const BranchContext& context, std::size_t pauses) {
    const std::vector<const Clause*> all = pausesOf(context.branch);
    const Id keeper = timekeeperOf(context);
    Amount seconds = 0;
    double questions = 0;
    for (const Clause* pause : std::span(all).first(pauses)) {
        if (pause->has("seconds")) {
            seconds = seconds +
                      (pause->hasFormula("seconds") ? Amount(secondsOf(context, *pause)) : pause->number("seconds"));
        }
        questions += pause->has("seconds") ? 0 : 1;
    }
    return (seconds.fixed() == 0 ? 0 : stepsIn(seconds, context.project, keeper)) +
           questions * context.project.bodyOf(keeper).period;
}

Id timekeeperOf(const BranchContext& context) {
    const std::size_t pauses = pausesOf(context.branch).size();
    const auto removesActorEarly = [&](const Clause& action) {
        return action.is(kinds::remove()) && action.who() == Id::None && stageOf(context, action) < pauses;
    };
    return std::ranges::any_of(context.branch.actions, removesActorEarly) ? directorId : context.owner;
}

Expression timerOf(const BranchContext& context) {
    return waitingLocation(context, "#wait");
}

Expression waitingWayOf(const BranchContext& context) {
    return waitingLocation(context, "#way");
}

Expression secondsOf(const BranchContext& context, const Clause& pause) {
    return waitingLocation(context, "#seconds " + std::to_string(numberOf(pause.id)) + " of");
}

std::vector<Rule> startTimer(const BranchContext& context, std::size_t way) {
    if (pausesOf(context.branch).empty()) {
        return {};
    }
    std::vector<Rule> starts{
        build::update(timerOf(context), build::number(context.project.bodyOf(timekeeperOf(context)).period)),
        build::update(waitingWayOf(context), build::number(static_cast<double>(way)))};
    for (const Clause* pause : pausesOf(context.branch)) {
        if (pause->hasFormula("seconds")) {
            starts.push_back(
                build::update(secondsOf(context, *pause), context.bounded(*pause, "seconds").expression()));
        }
    }
    // Characters that share the Director's timer must not keep putting it back.
    return {build::conditional(build::call("equal", {timerOf(context), build::number(0)}),
                               build::block(std::move(starts)))};
}

Rule unlessWaiting(const Project& project, Id owner, const Card& card, Rule rule) {
    std::vector<Expression> running;
    for (const Branch& branch : card.branches) {
        if (const BranchContext context{project, owner, branch, card.frame};
            !pausesOf(branch).empty() && timekeeperOf(context) == owner) {
            running.push_back(build::call("greater", {timerOf(context), build::number(0)}));
        }
    }
    if (running.empty()) {
        return rule;
    }
    return unlessBusy(card, build::call("or", std::move(running)), std::move(rule));
}

} // namespace mimica
