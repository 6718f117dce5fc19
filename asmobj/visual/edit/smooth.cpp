#include "asmobj/visual/edit/smooth.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/generated.h"
#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/seconds.h"
#include "asmobj/visual/clauses/wait.h"

#include <algorithm>

namespace mimica {
namespace {

/// From this many steps a second on, motion looks continuous.
constexpr double smoothEnough = 15;

bool needsManySteps(const Project& project) {
    bool does = std::ranges::any_of(project.classes, [](const CharacterClass& type) {
        return type.physics.value_or(Physics()) != Physics() || (type.body && type.body->draggable);
    });
    forEachAction(project, [&](const BranchContext& /*context*/, const Clause& action) {
        does = does || action.is(kinds::goToPointer()) || action.is(kinds::facePointer()) || action.is(kinds::speed());
    });
    return does;
}

bool isEvent(const Clause& condition) {
    const auto says = [&](std::string_view parameter, std::string_view choice) {
        return condition.has(parameter) && condition.text(parameter) == choice;
    };
    const std::array events{&kinds::clicked(),     &kinds::every(),    &kinds::received(),
                            &kinds::sceneStarts(), &kinds::answered(), &kinds::edge()};
    return !condition.negated && condition.anyOf == Id::None &&
           (std::ranges::count(events, condition.kind) > 0 || says("when", "pressed") || says("range", "touch") ||
            says("range", "dropped") || says("does", "clicks") || says("does", "drops") ||
            (condition.is(kinds::age()) && says("relation", "equal")));
}

/// Whether doing an action six times as often would change how fast the game goes.
bool accumulates(const Clause& action, Frame frame) {
    const std::array harmless{&kinds::end(),    &kinds::goToScene(), &kinds::goToSpot(),    &kinds::goHome(),
                              &kinds::remove(), &kinds::show(),      &kinds::hide(),        &kinds::say(),
                              &kinds::bounce(), &kinds::leap(),      &kinds::goToPointer(), &kinds::facePointer(),
                              &kinds::volume()};
    return std::ranges::count(harmless, action.kind) == 0 &&
           !(action.has("how") && action.text("how") == "set" && !action.hasAnyFormula()) &&
           !(action.is(kinds::turn()) && frame == Frame::World);
}

/// Rewrites a branch for more steps a second than `speed`. Returns whether it then keeps its pace.
bool keepPace(Branch& branch, Frame frame, double speed) {
    const bool goesOn = repeats(branch);
    bool keeps = !goesOn || std::ranges::none_of(branch.conditions, [](const Clause& one) {
        return one.kind->isRandom || isPlainArea(one);
    });
    for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (Clause& clause : *clauses) {
            if (clause.has("unit") && !isInSeconds(clause)) {
                const double seconds = clause.number("steps") / speed;
                keeps = keeps && seconds <= limits::seconds && clause.formulas.empty();
                clause.set("unit", std::string("seconds")).set("seconds", seconds);
            } else if (isGlide(clause) || clause.hasFormula("pace")) {
                keeps = false;
            } else if (goesOn && clause.is(kinds::move())) {
                clause.set("pace", clause.number("pace") == 0 ? speed : clause.number("pace"));
            } else if (goesOn && !clause.kind->isCondition()) {
                keeps = keeps && !accumulates(clause, frame);
            }
        }
    }
    return keeps;
}

bool countsSteps(const CharacterClass& type) {
    const Lifetime lifetime = type.lifetime.value_or(Lifetime());
    return !type.motions.empty() || !type.groups.empty() || type.body.value_or(Body()).period > 1 ||
           lifetime.appears.steps > 0 || lifetime.leaves.steps > 0;
}

} // namespace

bool isSmooth(const Project& project) {
    return project.speed >= smoothEnough && needsManySteps(project);
}

bool repeats(const Branch& branch) {
    return pausesOf(branch).empty() && std::ranges::none_of(branch.conditions, isEvent);
}

void makeSmooth(Project& project) {
    if (project.speed >= smoothEnough || !needsManySteps(project) || project.challenge || !project.net.isEmpty() ||
        std::ranges::any_of(project.classes, countsSteps) ||
        !std::ranges::all_of(project.variables, &Variable::isInput) ||
        std::ranges::any_of(project.scenes, [](const Scene& scene) { return scene.until.steps > 0; })) {
        return;
    }
    Project smooth = project;
    for (CharacterClass* owner : smooth.cardOwners()) {
        for (Card& card : owner->cards) {
            if (!std::ranges::all_of(card.branches,
                                     [&](Branch& branch) { return keepPace(branch, card.frame, project.speed); })) {
                return;
            }
        }
    }
    smooth.speed = smoothSpeed;
    project = std::move(smooth);
}

} // namespace mimica
