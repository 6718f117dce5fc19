#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateFollow(const Clause& clause, const BranchContext& context) {
    const Expression way = build::external("ScentBearing", {{"who", build::variable(selfName)},
                                                            {"scent", build::text(clause.text("scent"))},
                                                            {"away", build::constant(clause.text("way") == "away")}});
    std::vector<Rule> rules = moveActorRules(way, context.project.grid);
    rules.push_back(build::update(build::location(selfName, "rotation"), way));
    return {build::conditional(build::call("greaterOrEqual", {way, build::number(0)}), build::block(std::move(rules)))};
}

} // namespace

/// The actor steps to the neighbouring cell where a scent is strongest, or weakest.
const Kind& follow() {
    static const Kind kind{
        .name = "Follow",
        .parameters = {parameter::scent(), parameter::choice("way", {"toward", "away"})},
        .action = translateFollow,
        .needsActor = always,
        .moves = true,
        .menu = {{.section = Section::MoreActions, .rank = 45, .icon = "scent", .subject = Subject::Actor}}};
    return kind;
}

} // namespace mimica::kinds
