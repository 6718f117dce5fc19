#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateChange(const Clause& clause, const BranchContext& context) {
    const std::string& how = clause.text("how");
    const Expression location = context.locationOf(clause);
    const Expression value = context.valueOf(clause);
    if (how == "set") {
        return {build::update(location, value)};
    }
    return {build::add(location, how == "add" ? value : build::call("negate", {value}))};
}

bool setDifferentConstants(const Clause& one, const Clause& other, bool /*isSolid*/) {
    const auto setsConstant = [](const Clause& clause) { return clause.text("how") == "set" && !hasFormula(clause); };
    return setsConstant(one) && setsConstant(other) && one.reference("variable") == other.reference("variable") &&
           one.text("value") != other.text("value");
}

} // namespace

/// Sets a world variable or an attribute of `who`, adds to it, or subtracts from it.
const Kind& change() {
    static const Kind kind{
        .name = "Change",
        .parameters = {parameter::who(), parameter::variable(), parameter::choice("how", {"set", "add", "subtract"}),
                       parameter::value(), parameter::flag("formula")},
        .action = translateChange,
        .needsActor = isAboutOwnAttribute,
        .clashes = setDifferentConstants,
        .menu = {{.section = Section::Changes, .rank = 20, .icon = "values", .submenuParameter = "variable"}}};
    return kind;
}

} // namespace mimica::kinds
