#include "asmobj/visual/clauses/parameters.h"
#include "asmobj/visual/clauses/physics.h"

namespace mimica::kinds {
namespace {

bool isOffCharacter(const Clause& clause) {
    return clause.reference("whom") != Id::None;
}

Expression reboundOf(const Clause& clause, const BranchContext& context, std::string_view part) {
    if (isOffCharacter(clause)) {
        return build::external("Rebound", {{"who", build::variable(selfName)},
                                           {"off", build::variable(BranchContext::nameOf(clause.reference("whom")))},
                                           {"aims", build::constant(clause.flag("aims"))},
                                           {"part", build::text(part)}});
    }
    return edgeRebound(context.project, context.owner, part);
}

std::vector<Rule> translateBounce(const Clause& clause, const BranchContext& context) {
    const auto rebound = [&](std::string_view part) { return reboundOf(clause, context, part); };
    Expression hits = build::call("greater", {rebound("turns"), build::number(0)});
    std::vector<Rule> rules{
        build::conditional(hits, build::update(build::location(selfName, "rotation"), rebound("rotation")))};
    if (pullOn(context.project, context.owner) != 0) {
        const Expression fall = build::location(selfName, fallAttribute);
        const Expression fallsIntoIt =
            build::call("less", {build::call("multiply", {fall, rebound("normalY")}), build::number(0)});
        rules.push_back(build::conditional(fallsIntoIt, build::update(fall, build::call("negate", {fall}))));
        hits = build::call("or", {hits, fallsIntoIt});
    }
    if (isOffCharacter(clause)) {
        // A quick character may be through the other by now, so it goes back to where it hit.
        rules.push_back(build::conditional(
            hits, build::block(asJump(placeRules(Id::None, rebound("x"), rebound("y")), clause, context))));
    }
    return rules;
}

} // namespace

/// The actor bounces off the character `whom` or, without one, off any edge that it is heading into. With `aims`, its
/// new direction depends on where it hits, as with a bat.
const Kind& bounce() {
    static const Kind kind{
        .name = "Bounce",
        .parameters = {parameter::whom(), parameter::onlyIf(parameter::flag("aims"), isOffCharacter),
                       parameter::setByMenu(parameter::first())},
        .action = translateBounce,
        .needsActor = always,
        .menu = {
            {.section = Section::Moves, .rank = 20, .icon = "bounce", .subject = Subject::Actor, .opensForm = false},
            {.section = Section::Changes,
             .rank = 60,
             .icon = "bounce",
             .subject = Subject::Target,
             .label = "off it"}}};
    return kind;
}

} // namespace mimica::kinds
