#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translatePointer(const Clause& clause, const BranchContext& context) {
    const std::string& does = clause.text("does");
    if (does == "clicks" || does == "down") {
        return build::external(does == "clicks" ? "StageClicked" : "PointerDown", {});
    }
    if (does == "touches" || does == "drags" || does == "drops") {
        return build::external(does == "touches" ? "PointedAt"
                               : does == "drags" ? "Dragged"
                                                 : "Dropped",
                               {{"who", subjectOf(clause)}});
    }
    const Expression x = towardPointer(clause.who(), "X");
    const Expression y = towardPointer(clause.who(), "Y");
    const Expression distance = context.amount(clause, "distance").expression();
    Expression isThere = does == "near" ? build::call("lessOrEqual", {build::call("hypot", {x, y}), distance})
                                        : build::call(does == "left" || does == "above" ? "less" : "greater",
                                                      {does == "left" || does == "right" ? x : y, build::number(0)});
    return build::call("and", {build::external("HasPointer", {}), std::move(isThere)});
}

bool pointsAtActor(const Clause& clause, const BranchContext& /*context*/) {
    return clause.who() == Id::None && clause.text("does") != "clicks" && clause.text("does") != "down";
}

void transformPointer(Clause& clause, const Transform& transform) {
    transform.screenDirection(clause, "does", {"right", "above", "left", "below"});
}

MenuEntry pointerEntry(std::string_view does, std::string_view label, int rank, Subject subject = Subject::Actor) {
    return {.section = subject == Subject::Other ? Section::Tests : Section::Mouse,
            .rank = rank,
            .icon = does == "drags" || does == "drops" ? "drag" : "pointer",
            .subject = subject,
            .opensForm = does == "near" || subject == Subject::Other,
            .label = label,
            .presets = chosen("does", does)};
}

} // namespace

/// Where the pointer is, seen from `who`, or what it does.
const Kind& pointer() {
    static const Kind kind{
        .name = "Pointer",
        .parameters = {parameter::who(),
                       parameter::choice("does", {"touches", "near", "left", "right", "above", "below", "drags",
                                                  "drops", "clicks", "down"}),
                       parameter::onlyIf(parameter::length("distance", 3 * defaultGrid, 0),
                                         [](const Clause& clause) { return clause.text("does") == "near"; })},
        .condition = translatePointer,
        .needsActor = pointsAtActor,
        .transform = transformPointer,
        .menu = {pointerEntry("clicks", "any click", 20), pointerEntry("down", "button down", 30, Subject::Anyone),
                 pointerEntry("touches", "touches me", 40), pointerEntry("near", "near me", 50),
                 pointerEntry("drags", "drags me", 60), pointerEntry("drops", "drops me", 70),
                 pointerEntry("touches", "points at it", 65, Subject::Other)}};
    return kind;
}

} // namespace mimica::kinds
