#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateAge(const Clause& clause, const BranchContext& context) {
    // A character first acts one step after it is made, when AgeOf is still 0.
    const Expression steps =
        build::call("add", {build::external("AgeOf", {{"who", subjectOf(clause)}}), build::number(1)});
    Expression wanted = clause.hasFormula("steps") && !isInSeconds(clause)
                            ? context.amount(clause, "steps").expression()
                            : timeInSteps(clause, context, context.owner);
    return build::call(clause.text("relation"), {steps, std::move(wanted)});
}

} // namespace

/// `who` has been on the stage for so many steps or seconds.
const Kind& age() {
    static const Kind kind{
        .name = "Age",
        .parameters = {parameter::who(), parameter::relation(),
                       parameter::onlyIf(parameter::steps(10), parameter::isInSteps),
                       parameter::omittedIfInitial(parameter::onlyIf(parameter::seconds(1), isInSeconds)),
                       parameter::timeUnit()},
        .condition = translateAge,
        .menu = {{.section = Section::Tests, .rank = 30, .icon = "hourglass"},
                 {.section = Section::Time,
                  .rank = 30,
                  .icon = "hourglass",
                  .subject = Subject::Actor,
                  .label = "in seconds",
                  .presets = chosen("unit", "seconds")}}};
    return kind;
}

} // namespace mimica::kinds
