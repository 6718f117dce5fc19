#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateEdge(const Clause& clause, const BranchContext& /*context*/) {
    return build::external("AtEdge", {{"who", subjectOf(clause)}, {"side", build::text(clause.text("side"))}});
}

void transformEdge(Clause& clause, const Transform& transform) {
    transform.screenDirection(clause, "side", {"right", "top", "left", "bottom"});
}

} // namespace

/// `who` is at an edge of the scene.
const Kind& edge() {
    static const Kind kind{
        .name = "Edge",
        .parameters = {parameter::who(), parameter::choice("side", {"any", "ahead", "right", "top", "left", "bottom"})},
        .condition = translateEdge,
        .transform = transformEdge,
        .menu = {{.section = Section::Tests, .rank = 40, .icon = "edge"}}};
    return kind;
}

} // namespace mimica::kinds
