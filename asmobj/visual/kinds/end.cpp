#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateEnd(const Clause& clause, const BranchContext& context) {
    std::vector<Rule> rules{build::end(outcomeNames.find(clause.text("outcome")).value_or(Outcome::Stopped))};
    if (!clause.text("text").empty()) {
        rules.push_back(build::command("Announce", {{"text", filledIn(clause.text("text"), context)}}));
    }
    return rules;
}

} // namespace

/// Ends the run, and may show some words with the outcome.
const Kind& end() {
    static const Kind kind{
        .name = "End",
        .parameters = {parameter::choice("outcome", {"won", "lost", "stopped"}),
                       parameter::omittedIfInitial(parameter::text(""))},
        .action = translateEnd,
        .menu = {{.section = Section::Game, .rank = 10, .icon = "flag", .opensForm = false, .label = "win"},
                 {.section = Section::Game,
                  .rank = 11,
                  .icon = "no",
                  .opensForm = false,
                  .label = "lose",
                  .presets = chosen("outcome", "lost")},
                 {.section = Section::Game, .rank = 40, .icon = "flag"}}};
    return kind;
}

} // namespace mimica::kinds
