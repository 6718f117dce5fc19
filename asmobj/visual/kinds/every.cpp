#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateEvery(const Clause& clause, const BranchContext& context) {
    // Seconds count from the start of the scene, unless the steps of the run decide when the class acts.
    const bool countsInScene = isInSeconds(clause) && context.project.bodyOf(context.owner).period == 1;
    const Expression thisStep =
        build::call("add", {countsInScene ? build::external("SceneAge", {}) : build::call("step"), build::number(1)});
    return build::call(
        "equal", {build::call("modulo", {thisStep, timeInSteps(clause, context, context.owner)}), build::number(0)});
}

} // namespace

/// Holds once in every so many steps or seconds.
const Kind& every() {
    static const Kind kind{
        .name = "Every",
        .parameters = {parameter::onlyIf(parameter::steps(5), parameter::isInSteps),
                       parameter::omittedIfInitial(parameter::onlyIf(parameter::seconds(1), isInSeconds)),
                       parameter::timeUnit()},
        .condition = translateEvery,
        .menu = {{.section = Section::Time,
                  .rank = 10,
                  .icon = "clock",
                  .label = "in seconds",
                  .presets = chosen("unit", "seconds")},
                 {.section = Section::Time, .rank = 40, .icon = "clock"}}};
    return kind;
}

} // namespace mimica::kinds
