#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateSmells(const Clause& clause, const BranchContext& /*context*/) {
    return build::call("greaterOrEqual", {build::external("ScentAt", {{"who", subjectOf(clause)},
                                                                      {"scent", build::text(clause.text("scent"))}}),
                                          build::number(clause.number("strength"))});
}

} // namespace

/// A scent is at least so strong where `who` stands.
const Kind& smells() {
    static const Kind kind{
        .name = "Smells",
        .parameters = {parameter::who(), parameter::scent(), parameter::whole("strength", 1, 1, limits::scentReach)},
        .condition = translateSmells,
        .menu = {{.section = Section::Tests, .rank = 50, .icon = "scent"}}};
    return kind;
}

} // namespace mimica::kinds
