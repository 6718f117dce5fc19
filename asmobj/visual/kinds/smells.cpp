#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& /*translation*/) {
    return build::call("greaterOrEqual", {build::external("ScentAt", {{"who", subjectOf(clause)},
                                                                      {"scent", build::text(clause.text("scent"))}}),
                                          build::number(clause.number("strength"))});
}

} // namespace

const Kind& smells() {
    static const Kind kind{
        .name = "Smells",
        .parameters = {parameter::who(), parameter::scent(), parameter::number("strength", 1, 1, limits::scentReach)},
        .condition = translate};
    return kind;
}

} // namespace mimica::kinds
