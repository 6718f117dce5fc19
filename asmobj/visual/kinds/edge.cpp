#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& /*translation*/) {
    return build::external("AtEdge", {{"who", subjectOf(clause)}, {"side", build::text(clause.text("side"))}});
}

} // namespace

const Kind& edge() {
    static const Kind kind{
        .name = "Edge",
        .parameters = {parameter::who(), parameter::choice("side", {"any", "ahead", "right", "top", "left", "bottom"})},
        .condition = translate};
    return kind;
}

} // namespace mimica::kinds
