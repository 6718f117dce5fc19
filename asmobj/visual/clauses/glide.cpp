#include "asmobj/visual/clauses/glide.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/generated.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/motion_terms.h"

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

using namespace build;

/// The generated attributes of a glide. The clock counts the steps taken, and "steps" is the length of the whole glide.
constexpr std::string_view clockName = "#glide clock";
constexpr std::string_view stepsName = "#glide steps";
constexpr std::string_view easedName = "#glide eased";
constexpr std::string_view xName = "#glide x";
constexpr std::string_view yName = "#glide y";

Expression isGliding(std::string_view who) {
    return call("less", {location(who, clockName), location(who, stepsName)});
}

/// How much of the distance `way` is covered after `clock` steps. It is rounded as positions are, so that the steps add
/// up to the whole distance.
Expression distanceCovered(const Expression& way, const Expression& clock, const Expression& steps,
                           const Expression& isEased) {
    const Expression share = call("divide", {clock, steps});
    return call("projX", {call("multiply", {way, call("if", {isEased, eased(share), share})}), number(0), number(0)});
}

Rule glideStepRule(const std::string& className) {
    const auto own = [](std::string_view attribute) { return location(selfName, attribute); };
    const Expression next = call("add", {own(clockName), number(1)});
    const auto along = [&](std::string_view axis, std::string_view way) {
        return add(own(axis),
                   call("subtract", {distanceCovered(own(way), next, own(stepsName), own(easedName)),
                                     distanceCovered(own(way), own(clockName), own(stepsName), own(easedName))}));
    };
    Rule rule = conditional(isGliding(selfName), block({firing({along("posX", xName), along("posY", yName)}),
                                                        firing({update(own(clockName), next)})}));
    rule.label = className + ".glide";
    return rule;
}

} // namespace

bool isGlide(const Clause& clause) {
    return clause.is(kinds::move()) && (clause.hasFormula("over") || std::round(clause.number("over")) > 1);
}

Clause asGlide(Clause move, int steps) {
    move.set("over", static_cast<double>(steps));
    return steps > 1 ? move.set("adds", false) : move.set("eased", false);
}

Rule startGlide(const std::string& who, const Expression& x, const Expression& y, const Expression& steps,
                const Clause& move) {
    const Expression isEased = constant(move.flag("eased"));
    return conditional(call("not", {isGliding(who)}),
                       block({add(location(who, "posX"), distanceCovered(x, number(1), steps, isEased)),
                              add(location(who, "posY"), distanceCovered(y, number(1), steps, isEased)),
                              update(location(who, clockName), number(1)), update(location(who, stepsName), steps),
                              update(location(who, easedName), isEased), update(location(who, xName), x),
                              update(location(who, yName), y)}));
}

Rule unlessGliding(const Card& card, Rule rule) {
    const bool glides = std::ranges::any_of(card.branches, [](const Branch& branch) {
        return std::ranges::any_of(branch.actions,
                                   [](const Clause& action) { return isGlide(action) && action.who() == Id::None; });
    });
    if (glides) {
        return unlessBusy(card, isGliding(selfName), std::move(rule));
    }
    return rule;
}

void addGliding(const Project& project, std::vector<ClassDefinition>& definitions) {
    for (ClassDefinition* definition : topmostOf(project, classesActedOn(project, isGlide), definitions)) {
        for (const auto& [name, initial] : {std::pair<std::string_view, Value>{clockName, std::int64_t{0}},
                                            {stepsName, std::int64_t{0}},
                                            {easedName, false},
                                            {xName, 0.0},
                                            {yName, 0.0}}) {
            declareGenerated(definition->attributes, name, initial);
        }
        definition->rule.rules.insert(definition->rule.rules.begin(), glideStepRule(definition->name));
    }
}

} // namespace mimica
