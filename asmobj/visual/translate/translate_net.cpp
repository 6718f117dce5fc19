#include "asmobj/visual/translate/translate_net.h"

#include "asmobj/model/build.h"
#include "asmobj/model/class_table.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/translate/translate.h"

namespace mimica {
namespace {

using namespace build;

Rule ruleOf(const Project& project, const FiringRules& rules, std::size_t index, const Branch& event) {
    const Net::Transition& transition = project.net.transitions[index];
    requireGoodName(transition.name, transition.source, transition.id);
    const auto tokensOn = [&](std::size_t place) { return worldVariable(project.net.places[place].name); };
    Rule fires = firing({});
    for (const auto& [place, tokens] : rules.changesOf(index)) {
        fires.rules.push_back(add(tokensOn(place), constant(tokens)));
    }
    fires.id = transition.id;
    fires.label = transition.name;
    fires.source = transition.source;
    std::vector<Expression> needs;
    for (const auto& [place, tokens] : rules.needsOf(index)) {
        needs.push_back(call("greaterOrEqual", {tokensOn(place), constant(tokens)}));
    }
    return conditional(allOf(std::move(needs)), guarded({project, directorId, event, Frame::World}, std::move(fires)));
}

} // namespace

void addNet(const Project& project, Environment& environment) {
    for (const Net::Place& place : project.net.places) {
        environment.variables.push_back(
            {.id = place.id, .name = place.name, .initial = std::int64_t{place.tokens}, .source = place.source});
    }
    const FiringRules rules(project.net);
    std::vector<Rule> waiting;
    std::vector<Rule> eager;
    for (std::size_t index = 0; index < rules.transitionCount(); ++index) {
        const Branch event = project.eventOf(project.net.transitions[index].id);
        // A transition whose event refers to a missing part is left out, so it never fires.
        if (missingIn({project, directorId, event, Frame::World}).empty()) {
            (event.conditions.empty() ? eager : waiting).push_back(ruleOf(project, rules, index, event));
        }
    }
    Rule one = select(Selection::First, {});
    for (std::vector<Rule>* some : {&waiting, &eager}) {
        if (!some->empty()) {
            one.rules.push_back(select(Selection::Random, std::move(*some)));
        }
    }
    if (!one.rules.empty()) {
        environment.director.rules.push_back(std::move(one));
    }
}

} // namespace mimica
