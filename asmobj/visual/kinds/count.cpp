#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateCount(const Clause& clause, const BranchContext& context) {
    Expression agents = build::external("AgentCount", {{"class", context.className(clause.reference("class"))}});
    return build::call(clause.text("relation"), {std::move(agents), context.amount(clause, "number").expression()});
}

bool countsClash(const Clause& one, const Clause& other, bool /*isSolid*/) {
    return one.reference("class") == other.reference("class") &&
           allowsOnlyMore(one, one.number("number"), other, other.number("number"));
}

} // namespace

/// Compares the number of characters of a class in the whole scene.
const Kind& count() {
    static const Kind kind{
        .name = "Count",
        .parameters = {parameter::type(), parameter::relation(), parameter::whole("number", 0, 0, limits::agents)},
        .condition = translateCount,
        .clashes = countsClash,
        .menu = {{.section = Section::World, .rank = 20, .icon = "count", .submenuParameter = "class"}}};
    return kind;
}

} // namespace mimica::kinds
