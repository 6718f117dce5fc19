#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateSpread(const Clause& clause, const BranchContext& context) {
    return {build::command("Spread", {{"who", subjectOf(clause)},
                                      {"scent", build::text(clause.text("scent"))},
                                      {"reach", wholeNumber(clause, "reach")},
                                      {"around", context.className(clause.reference("around"))}})};
}

} // namespace

/// `who` spreads a scent, which flows round the characters of the class `around`.
const Kind& spread() {
    static const Kind kind{.name = "Spread",
                           .parameters = {parameter::who(),
                                          parameter::scent(),
                                          parameter::whole("reach", 20, 1, limits::scentReach),
                                          {"around", Parameter::Type::Class, rootClassId}},
                           .action = translateSpread,
                           .menu = {{.section = Section::MoreActions, .rank = 44, .icon = "scent", .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
