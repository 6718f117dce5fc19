#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateAnswered(const Clause& clause, const BranchContext& context) {
    const Expression location = context.locationOf(clause);
    Expression hasCome = build::external("Answered", {{"variable", build::text(location.name)}});
    if (clause.text("is") == "anything") {
        return hasCome;
    }
    // A number is compared as a number, so that "5.0" is as right as "5".
    const std::optional<Value> number = parseValue(clause.text("answer"), ValueType::Real);
    Expression isRight = number && isNumeric(typeOf(context.variableOf(clause)->initial))
                             ? build::call("equal", {location, build::constant(*number)})
                             : build::external("SameWords", {{"one", build::call("toText", {location})},
                                                             {"other", build::text(clause.text("answer"))}});
    return build::call("and",
                       {std::move(hasCome),
                        clause.text("is") == "this" ? std::move(isRight) : build::call("not", {std::move(isRight)})});
}

} // namespace

/// The player has just answered a question whose answer goes into a world variable. Capitals do not matter.
const Kind& answered() {
    static const Kind kind{
        .name = "Answered",
        .parameters = {parameter::variable(), parameter::choice("is", {"anything", "this", "other"}),
                       parameter::onlyIf(parameter::words("answer", ""),
                                         [](const Clause& clause) { return clause.text("is") != "anything"; })},
        .condition = translateAnswered,
        .menu = {{.section = Section::MoreConditions, .rank = 20, .icon = "ask", .submenuParameter = "variable"}}};
    return kind;
}

} // namespace mimica::kinds
