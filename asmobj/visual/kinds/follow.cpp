#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateFollow(const Clause& clause, const BranchContext& context) {
    const bool looksAround = clause.text("looks") == "around";
    const Expression way =
        build::external(looksAround ? "UphillBearing" : "ScentBearing",
                        {{"who", build::variable(selfName)},
                         {looksAround ? "cells" : "scent", cellsOf(clause, context)},
                         {looksAround ? "down" : "away", build::constant(clause.text("way") == "away")}});
    const auto along = [&](std::string_view axis, std::string_view projection) {
        // Rounding makes a slanting step reach the cell at the corner.
        const Amount cells = Amount(build::call(projection, {build::number(1), build::number(0), way})).rounded();
        const Expression position = build::location(selfName, axis);
        return build::update(position, (Amount(position) + cells * context.project.grid).expression());
    };
    return {build::conditional(build::call("greaterOrEqual", {way, build::number(0)}),
                               build::block({along("posX", "projX"), along("posY", "projY"),
                                             build::update(build::location(selfName, "rotation"), way)}))};
}

} // namespace

/// The actor steps to the neighbouring cell where a cell value is highest, or lowest. To look "beside" is to keep to
/// the four cells that share a side and have some of it, which is how a scent leads through a maze.
const Kind& follow() {
    static const Kind kind{
        .name = "Follow",
        .parameters = {parameter::cellValue(), parameter::choice("way", {"toward", "away"}),
                       parameter::omittedIfInitial(parameter::choice("looks", {"beside", "around"}))},
        .action = translateFollow,
        .needsActor = always,
        .moves = true,
        .menu = {{.section = Section::Ground,
                  .rank = 20,
                  .icon = "uphill",
                  .subject = Subject::Actor,
                  .submenuParameter = "variable",
                  .label = "uphill",
                  .presets = chosen("looks", "around")},
                 {.section = Section::Ground,
                  .rank = 50,
                  .icon = "scent",
                  .subject = Subject::Actor,
                  .submenuParameter = "variable"}}};
    return kind;
}

} // namespace mimica::kinds
