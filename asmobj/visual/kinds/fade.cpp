#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateFade(const Clause& clause, const BranchContext& context) {
    return {changePercentage(clause, context, opacityAttribute, "in", 0, 100)};
}

} // namespace

/// `who` fades out, fades in or takes an opacity, in percent.
const Kind& fade() {
    static const Kind kind{
        .name = "Fade",
        .parameters = {parameter::who(), parameter::choice("how", {"out", "in", "set"}), parameter::percent(20, 100)},
        .action = translateFade,
        .menu = {{.section = Section::Looks, .rank = 20, .icon = "fade", .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
