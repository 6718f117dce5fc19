#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    const Expression probability = hasNoSource(clause)
                                       ? build::number(clause.number("percent") / 100)
                                       : build::call("divide", {translation.sourceOr(clause, {}), build::number(100)});
    return clause.who() == Id::None ? build::call("chance", {probability})
                                    : build::call("chanceFor", {probability, subjectOf(clause)});
}

} // namespace

const Kind& chance() {
    static const Kind kind{.name = "Chance",
                           .parameters = {parameter::onlyIf(parameter::number("percent", 50, 0, 100), hasNoSource),
                                          parameter::who(), parameter::source()},
                           .condition = translate,
                           .needsActor = never};
    return kind;
}

} // namespace mimica::kinds
