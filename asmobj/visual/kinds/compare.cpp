#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateCompare(const Clause& clause, const BranchContext& context) {
    return build::call(clause.text("relation"), {context.locationOf(clause), context.valueOf(clause)});
}

bool comparisonsClash(const Clause& one, const Clause& other, bool /*isSolid*/) {
    const std::optional<Value> least = parseValue(one.text("value"), ValueType::Real);
    const std::optional<Value> most = parseValue(other.text("value"), ValueType::Real);
    return one.reference("variable") == other.reference("variable") && least && most &&
           allowsOnlyMore(one, std::get<double>(*least), other, std::get<double>(*most));
}

} // namespace

/// Compares a world variable, an attribute of `who` or a value of its cell with a constant or a formula.
const Kind& compare() {
    static const Kind kind{
        .name = "Compare",
        .parameters = {parameter::who(), parameter::variable(), parameter::relation(), parameter::value(),
                       parameter::flag("formula")},
        .condition = translateCompare,
        .needsActor = isAboutOwnAttribute,
        .clashes = comparisonsClash,
        .menu = {{.section = Section::Tests,
                  .rank = 70,
                  .icon = "values",
                  .subject = Subject::Other,
                  .submenuParameter = "variable"},
                 {.section = Section::World, .rank = 10, .icon = "values", .submenuParameter = "variable"}}};
    return kind;
}

} // namespace mimica::kinds
