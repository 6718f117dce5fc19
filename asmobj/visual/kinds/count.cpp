#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    Expression agents = build::external("AgentCount", {{"class", translation.className(clause.reference("class"))}});
    return build::call(clause.text("relation"),
                       {std::move(agents), translation.sourceOr(clause, build::number(clause.number("number")))});
}

} // namespace

const Kind& count() {
    static const Kind kind{
        .name = "Count",
        .parameters = {parameter::type(), parameter::relation(),
                       parameter::onlyIf(parameter::number("number", 0, 0, limits::agents), hasNoSource),
                       parameter::source()},
        .condition = translate};
    return kind;
}

} // namespace mimica::kinds
