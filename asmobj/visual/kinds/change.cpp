#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateChange(const Clause& clause, const BranchContext& context) {
    const std::string& how = clause.text("how");
    const Expression location = context.locationOf(clause);
    const Expression value = context.valueOf(clause);
    if (context.variableOf(clause)->cells) {
        return {build::command(how == "set" ? "SetCell" : "AddToCell",
                               {{"who", subjectOf(clause)},
                                {"cells", cellsOf(clause, context)},
                                {"amount", how == "subtract" ? build::call("negate", {value}) : value}})};
    }
    if (how == "set") {
        return {build::update(location, value)};
    }
    return {build::add(location, how == "add" ? value : build::call("negate", {value}))};
}

bool changesOwnAttributeOrCell(const Clause& clause, const BranchContext& context) {
    const Variable* variable = context.variableOf(clause);
    return isAboutOwnAttribute(clause, context) || (clause.who() == Id::None && variable->cells);
}

bool setDifferentConstants(const Clause& one, const Clause& other, bool /*isSolid*/) {
    const auto setsConstant = [](const Clause& clause) {
        return clause.text("how") == "set" && !clause.hasAnyFormula();
    };
    return setsConstant(one) && setsConstant(other) && one.reference("variable") == other.reference("variable") &&
           one.text("value") != other.text("value");
}

} // namespace

/// Sets a world variable, an attribute of `who` or a value of its cell, adds to it, or subtracts from it.
const Kind& change() {
    static const Kind kind{
        .name = "Change",
        .parameters = {parameter::who(), parameter::variable(), parameter::choice("how", {"set", "add", "subtract"}),
                       parameter::value(), parameter::flag("formula")},
        .action = translateChange,
        .needsActor = changesOwnAttributeOrCell,
        .clashes = setDifferentConstants,
        .menu = {{.section = Section::Changes, .rank = 20, .icon = "values", .submenuParameter = "variable"}}};
    return kind;
}

} // namespace mimica::kinds
