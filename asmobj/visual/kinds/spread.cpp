#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateSpread(const Clause& clause, const BranchContext& context) {
    return {build::command("Spread", {{"who", subjectOf(clause)},
                                      {"scent", cellsOf(clause, context)},
                                      {"reach", wholeNumber(clause, context, "reach")},
                                      {"around", context.className(clause.reference("around"))}})};
}

} // namespace

/// `who` spreads a cell value as a scent, which flows round the characters of the class `around`.
const Kind& spread() {
    static const Kind kind{
        .name = "Spread",
        .parameters = {parameter::who(),
                       parameter::cellValue(),
                       parameter::whole("reach", 20, 1, limits::scentReach),
                       {"around", Parameter::Type::Class, rootClassId}},
        .action = translateSpread,
        .menu = {{.section = Section::Ground, .rank = 40, .icon = "scent", .submenuParameter = "variable"}}};
    return kind;
}

} // namespace mimica::kinds
