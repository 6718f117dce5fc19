#include "asmobj/visual/translate/translate_waits.h"

#include "asmobj/model/build.h"
#include "asmobj/support/find_by_id.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/generated.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/clauses/timing.h"
#include "asmobj/visual/clauses/wait.h"
#include "asmobj/visual/translate/translate.h"

namespace mimica {
namespace {

/// Some later actions of a branch, as a branch of their own, and the steps that they wait.
struct LaterActions {
    Amount delay;
    Branch branch;
};

/// The later actions of a branch, in the order of their waits. If the Director keeps the
/// time for a character that is gone, the actions that need that character are left out.
std::vector<LaterActions> stagesOf(const BranchContext& context) {
    std::vector<LaterActions> stages;
    const BranchContext later{context.project, timekeeperOf(context), context.branch, context.frame};
    for (const Clause& action : context.branch.actions) {
        const Amount delay = stepsOfPauses(context, stageOf(context, action));
        if (delay.fixed() != 0 && !action.is(kinds::wait()) && !strayReference(later, action) &&
            missingIn(later, action).empty()) {
            auto stage = std::ranges::find(stages, delay.expression(),
                                           [](const LaterActions& one) { return one.delay.expression(); });
            if (stage == stages.end()) {
                stage = stages.insert(stage, {delay, {.id = context.branch.id, .source = context.branch.source}});
            }
            stage->branch.actions.push_back(action);
        }
    }
    for (auto& [delay, stage] : stages) {
        const Branch whole = stage;
        std::erase_if(stage.actions,
                      [&](const Clause& one) { return one.who() != Id::None && whole.find(one.who()) == nullptr; });
    }
    return stages;
}

Rule timerRule(const BranchContext& context, const Card& card, bool isEarly) {
    const Project& project = context.project;
    const CharacterClass& keeper = project.classAt(timekeeperOf(context));
    const Expression timer = timerOf(context);
    // The Director sees the timer of an early card already in the step that starts it.
    const double headStart = isEarly && keeper.id == directorId ? 1 : 0;
    const auto isAt = [&](std::string_view relation, const Amount& steps) {
        return build::call(relation, {timer, (steps + headStart).expression()});
    };
    // A scene's goals run after the Director, and must still be resting in the step in which their wait ends.
    const Group* group = project.classAt(context.owner).findGroup(card.group);
    const bool isGoal = group != nullptr && group->scene != Id::None;
    const Expression isOver =
        isAt(isGoal ? "greater" : "greaterOrEqual", stepsOfPauses(context, pausesOf(context.branch).size()));
    std::vector<Rule> rules;
    double way = 0;
    for (const Branch& variant : variantsOf(context.branch, card.frame, card.symmetry)) {
        const Expression isThisWay = build::call("equal", {waitingWayOf(context), build::number(way++)});
        for (const auto& [delay, stage] : stagesOf({project, context.owner, variant, card.frame})) {
            rules.push_back(build::conditional(
                build::allOf({isThisWay, isAt("equal", delay)}),
                translate(project, keeper, {.id = card.id, .frame = card.frame, .branches = {stage}})));
        }
    }
    const Expression next = build::call("add", {timer, build::number(project.bodyOf(keeper.id).period)});
    rules.push_back(build::firing({build::update(timer, build::call("if", {isOver, build::number(0), next}))}));
    std::vector<Expression> isRunning{build::call("greater", {timer, build::number(0)})};
    if (std::ranges::count(context.branch.actions, &kinds::ask(), &Clause::kind) > 0) {
        isRunning.push_back(build::call("not", {build::external("Asking", {})}));
    }
    Rule rule = build::conditional(build::allOf(std::move(isRunning)), build::block(std::move(rules)));
    rule.label = project.classAt(context.owner).name + ".wait";
    return rule;
}

void addTimer(const BranchContext& context, const Card& card, bool isEarly, Environment& environment) {
    ClassDefinition* keeper = findById(environment.classes, timekeeperOf(context));
    for (const Expression& location : {timerOf(context), waitingWayOf(context)}) {
        declareGenerated(keeper == nullptr ? environment.variables : keeper->attributes, location.name,
                         std::int64_t{0});
    }
    for (const Clause* pause : pausesOf(context.branch)) {
        if (pause->hasFormula("seconds")) {
            declareGenerated(keeper == nullptr ? environment.variables : keeper->attributes,
                             secondsOf(context, *pause).name, 0.0);
        }
    }
    Rule& list = keeper == nullptr ? environment.director : isEarly ? keeper->earlyRule : keeper->rule;
    list.rules.insert(list.rules.begin(), timerRule(context, card, isEarly));
}

} // namespace

void addWaits(const Project& project, Environment& environment) {
    Timings timings(project);
    for (const CharacterClass* owner : project.cardOwners()) {
        for (const Card& card : owner->cards) {
            for (const Branch& branch : card.branches) {
                if (!pausesOf(branch).empty() && card.enabled && !isBroken(project, *owner, card)) {
                    addTimer({project, owner->id, branch, card.frame}, card, timings.deciding(*owner, card).isEarly(),
                             environment);
                }
            }
        }
    }
}

} // namespace mimica
