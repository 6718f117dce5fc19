#include "asmobj/visual/clauses/parameters.h"
#include "asmobj/visual/clauses/physics.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateSpeed(const Clause& clause, const BranchContext& context) {
    return changeSpeed(BranchContext::nameOf(clause.who()), context.bounded(clause, "speed").expression(),
                       clause.text("how") == "add");
}

} // namespace

/// Sets how many cells a second `who` goes forward by itself, or adds to that.
const Kind& speed() {
    static const Kind kind{.name = "Speed",
                           .parameters = {parameter::who(), parameter::choice("how", {"set", "add"}),
                                          parameter::number("speed", 6, -limits::speed, limits::speed)},
                           .action = translateSpeed,
                           .menu = {{.section = Section::Moves, .rank = 40, .icon = "speed", .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
