#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateSay(const Clause& clause, const BranchContext& /*context*/) {
    return {build::command("Say", {{"who", subjectOf(clause)},
                                   {"text", build::text(clause.text("text"))},
                                   {"steps", wholeNumber(clause, "steps")}})};
}

} // namespace

/// `who` shows a speech bubble for some steps.
const Kind& say() {
    static const Kind kind{.name = "Say",
                           .parameters = {parameter::who(), parameter::words("text", "Hello!"), parameter::steps(10)},
                           .action = translateSay,
                           .menu = {{.section = Section::Changes, .rank = 30, .icon = "say", .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
