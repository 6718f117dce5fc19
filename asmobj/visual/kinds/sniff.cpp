#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateSniff(const Clause& clause, const BranchContext& context) {
    const Expression rotation = build::location(selfName, "rotation");
    const Expression way = build::external("UphillBearing", {{"who", build::variable(selfName)},
                                                             {"cells", cellsOf(clause, context)},
                                                             {"down", build::constant(clause.text("way") == "away")},
                                                             {"ahead", build::constant(true)}});
    return {build::conditional(build::call("greaterOrEqual", {way, build::number(0)}),
                               build::add(rotation, build::call("angleBetween", {rotation, way})))};
}

} // namespace

/// The actor tries a cell value ahead, and half left and half right of that, and turns to where it is highest or
/// lowest. The turn adds to any others, so that a wandering character keeps wandering a little.
const Kind& sniff() {
    static const Kind kind{
        .name = "Sniff",
        .parameters = {parameter::cellValue(), parameter::choice("way", {"toward", "away"}), parameter::first()},
        .action = translateSniff,
        .needsActor = always,
        .menu = {{.section = Section::Ground,
                  .rank = 30,
                  .icon = "uphill",
                  .subject = Subject::Actor,
                  .submenuParameter = "variable",
                  .opensForm = false},
                 {.section = Section::Turns,
                  .rank = 20,
                  .icon = "uphill",
                  .subject = Subject::Actor,
                  .submenuParameter = "variable",
                  .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
