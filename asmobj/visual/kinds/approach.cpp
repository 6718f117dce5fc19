#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

bool isOneStep(const Clause& clause) {
    return clause.text("way") != "onto";
}

std::vector<Rule> translateApproach(const Clause& clause, const BranchContext& context) {
    if (!isOneStep(clause)) {
        const std::string other = BranchContext::nameOf(clause.reference("whom"));
        return placeRules(Id::None, build::location(other, "posX"), build::location(other, "posY"));
    }
    Expression angle = bearingOf(clause, context);
    if (clause.flag("snap")) {
        // In first person, quarter turns count from the actor's own facing, so that a tie is broken alike whichever way
        // it faces.
        const Expression zero = context.screenAngle(0);
        const Expression quarters = build::call(
            "round", {build::call("divide", {build::call("angleBetween", {zero, angle}), build::number(90)})});
        angle = build::call("add", {zero, build::call("multiply", {quarters, build::number(90)})});
    }
    return moveActorRules(angle, context.amount(clause, "distance"));
}

} // namespace

/// The actor steps toward the character `whom`, or away from it, or goes right onto it.
const Kind& approach() {
    static const Kind kind{
        .name = "Approach",
        .parameters = {parameter::whom(), parameter::choice("way", {"toward", "away", "onto"}),
                       parameter::onlyIf(parameter::length("distance", defaultGrid, 0), isOneStep),
                       parameter::onlyIf({"snap", Parameter::Type::Flag, true}, isOneStep)},
        .action = translateApproach,
        .needsActor = always,
        .moves = true,
        .menu = {{.section = Section::Changes, .rank = 80, .icon = "step", .subject = Subject::Target}}};
    return kind;
}

} // namespace mimica::kinds
