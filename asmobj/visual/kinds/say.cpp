#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateSay(const Clause& clause, const BranchContext& context) {
    return {build::command("Say", {{"who", subjectOf(clause)},
                                   {"text", filledIn(clause.text("text"), context)},
                                   {"steps", timeInSteps(clause, context)}})};
}

} // namespace

/// `who` shows a speech bubble for some time.
const Kind& say() {
    static const Kind kind{
        .name = "Say",
        .parameters = {parameter::who(), parameter::text("Hello!"),
                       parameter::onlyIf(parameter::steps(10), parameter::isInSteps),
                       parameter::omittedIfInitial(parameter::onlyIf(parameter::seconds(2), isInSeconds)),
                       parameter::timeUnit()},
        .action = translateSay,
        .menu = {{.section = Section::Changes,
                  .rank = 10,
                  .icon = "say",
                  .replaces = true,
                  .presets = chosen("unit", "seconds")}}};
    return kind;
}

} // namespace mimica::kinds
