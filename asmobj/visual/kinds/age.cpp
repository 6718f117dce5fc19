#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    // The first step in which a character acts is one step after its making.
    const Expression steps =
        build::call("add", {build::external("AgeOf", {{"who", subjectOf(clause)}}), build::number(1)});
    return build::call(clause.text("relation"), {steps, translation.sourceOr(clause, wholeNumber(clause, "steps"))});
}

} // namespace

const Kind& age() {
    static const Kind kind{.name = "Age",
                           .parameters = {parameter::who(), parameter::relation(),
                                          parameter::onlyIf(parameter::steps(10), hasNoSource), parameter::source()},
                           .condition = translate};
    return kind;
}

} // namespace mimica::kinds
