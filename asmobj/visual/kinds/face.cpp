#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateFace(const Clause& clause, const BranchContext& context) {
    const Expression rotation = build::location(selfName, "rotation");
    const Amount most = context.bounded(clause, "most");
    if (most.fixed() == 180 && !clause.flag("adds")) {
        return {build::update(rotation, bearingOf(clause, context))};
    }
    const Expression turn = build::call("clamp", {build::call("angleBetween", {rotation, bearingOf(clause, context)}),
                                                  (0 - most).expression(), most.expression()});
    return {clause.flag("adds") ? build::add(rotation, turn)
                                : build::update(rotation, build::call("add", {rotation, turn}))};
}

} // namespace

/// The actor turns toward the character `whom`, away from it, or the way that it faces.
const Kind& face() {
    static const Kind kind{
        .name = "Face",
        .parameters = {parameter::whom(), parameter::choice("way", {"toward", "away", "alike"}),
                       parameter::number("most", 180, 0, 180, Parameter::Unit::Degrees), parameter::flag("adds"),
                       parameter::first()},
        .action = translateFace,
        .needsActor = always,
        .menu = {{.section = Section::Changes, .rank = 70, .icon = "face", .subject = Subject::Target}}};
    return kind;
}

} // namespace mimica::kinds
