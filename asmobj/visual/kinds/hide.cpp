#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateHide(const Clause& clause, const BranchContext& /*context*/) {
    return {build::update(build::location(BranchContext::nameOf(clause.who()), hiddenAttribute),
                          build::constant(clause.text("how") == "hide"))};
}

} // namespace

/// `who` hides, or comes out again. A hidden character still runs its rules.
const Kind& hide() {
    static const Kind kind{.name = "Hide",
                           .parameters = {parameter::who(), parameter::choice("how", {"hide", "reveal"})},
                           .action = translateHide,
                           .menu = {{.section = Section::Looks, .rank = 30, .icon = "hide", .opensForm = false},
                                    {.section = Section::Looks,
                                     .rank = 40,
                                     .icon = "reveal",
                                     .opensForm = false,
                                     .label = "unhide",
                                     .presets = chosen("how", "reveal")}}};
    return kind;
}

} // namespace mimica::kinds
