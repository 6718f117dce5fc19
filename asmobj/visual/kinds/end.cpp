#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateEnd(const Clause& clause, const BranchContext& /*context*/) {
    return {build::end(outcomeNames.find(clause.text("outcome")).value_or(Outcome::Stopped))};
}

} // namespace

/// Ends the run.
const Kind& end() {
    static const Kind kind{.name = "End",
                           .parameters = {parameter::choice("outcome", {"won", "lost", "stopped"})},
                           .action = translateEnd,
                           .menu = {{.section = Section::Game, .rank = 60, .icon = "flag"}}};
    return kind;
}

} // namespace mimica::kinds
