#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateAsk(const Clause& clause, const BranchContext& context) {
    return {build::command("Ask", {{"text", filledIn(clause.text("text"), context)},
                                   {"variable", build::text(context.locationOf(clause).name)}})};
}

} // namespace

/// Asks the player a question, and puts her answer into a world variable.
const Kind& ask() {
    static const Kind kind{
        .name = "Ask",
        .parameters = {parameter::text("What is your name?"), parameter::variable()},
        .action = translateAsk,
        .menu = {{.section = Section::Game, .rank = 30, .icon = "ask", .submenuParameter = "variable"}}};
    return kind;
}

} // namespace mimica::kinds
