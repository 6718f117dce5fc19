#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateAge(const Clause& clause, const BranchContext& context) {
    // A character first acts one step after it is made, when AgeOf is still 0.
    const Expression steps =
        build::call("add", {build::external("AgeOf", {{"who", subjectOf(clause)}}), build::number(1)});
    return build::call(clause.text("relation"), {steps, context.sourceOr(clause, wholeNumber(clause, "steps"))});
}

} // namespace

/// `who` has been on the stage for so many steps.
const Kind& age() {
    static const Kind kind{.name = "Age",
                           .parameters = {parameter::who(), parameter::relation(),
                                          parameter::onlyIf(parameter::steps(10), hasNoSource), parameter::source()},
                           .condition = translateAge,
                           .menu = {{.section = Section::Tests, .rank = 30, .icon = "hourglass"}}};
    return kind;
}

} // namespace mimica::kinds
