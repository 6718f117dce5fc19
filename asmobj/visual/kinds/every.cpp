#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateEvery(const Clause& clause, const BranchContext& /*context*/) {
    const Expression thisStep = build::call("add", {build::call("step"), build::number(1)});
    return build::call("equal", {build::call("modulo", {thisStep, wholeNumber(clause, "steps")}), build::number(0)});
}

} // namespace

/// Holds once in every so many steps.
const Kind& every() {
    static const Kind kind{.name = "Every",
                           .parameters = {parameter::steps(5)},
                           .condition = translateEvery,
                           .menu = {{.section = Section::World, .rank = 40, .icon = "clock"}}};
    return kind;
}

} // namespace mimica::kinds
