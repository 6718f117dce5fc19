#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& /*translation*/) {
    const Expression thisStep = build::call("add", {build::call("step"), build::number(1)});
    return build::call("equal", {build::call("modulo", {thisStep, wholeNumber(clause, "steps")}), build::number(0)});
}

} // namespace

const Kind& every() {
    static const Kind kind{.name = "Every", .parameters = {parameter::steps(5)}, .condition = translate};
    return kind;
}

} // namespace mimica::kinds
