#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    Expression agents = build::external("AgentCount", {{"class", translation.className(clause.reference("class"))}});
    return build::call(clause.text("relation"), {std::move(agents), build::number(clause.number("number"))});
}

} // namespace

const Kind& count() {
    static const Kind kind{.name = "Count",
                           .parameters = {parameter::type(),
                                          parameter::relation(),
                                          {"number", Parameter::Type::Number, 0.0, 0, double{limits::agents}}},
                           .condition = translate};
    return kind;
}

} // namespace mimica::kinds
