#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateResize(const Clause& clause, const BranchContext& context) {
    constexpr double smallest = 5;
    return {changePercentage(clause, context, sizeAttribute, "grow", smallest, limits::largestSizePercent)};
}

} // namespace

/// `who` grows, shrinks or takes a size, in percent of its class's.
const Kind& resize() {
    static const Kind kind{.name = "Resize",
                           .parameters = {parameter::who(), parameter::choice("how", {"grow", "shrink", "set"}),
                                          parameter::percent(20, limits::largestSizePercent)},
                           .action = translateResize,
                           .menu = {{.section = Section::Looks, .rank = 10, .icon = "scale", .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
