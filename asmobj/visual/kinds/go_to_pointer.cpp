#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateGoToPointer(const Clause& clause, const BranchContext& context) {
    const std::string& along = clause.text("along");
    const Expression x = along == "y" ? build::number(0) : towardPointer(Id::None, "X");
    const Expression y = along == "x" ? build::number(0) : towardPointer(Id::None, "Y");
    const Amount stride =
        context.amount(clause, "speed") * context.project.grid * secondsATurn(context.project, context.owner);
    const Expression strideShare = build::call(
        "divide", {stride.expression(), build::call("max", {build::call("hypot", {x, y}), build::number(0.001)})});
    const std::string& way = clause.text("way");
    const Expression share = way == "onto"     ? build::number(1)
                             : way == "toward" ? build::call("min", {build::number(1), strideShare})
                                               : build::call("negate", {strideShare});
    // The move adds, so that a solid character slides up to what is in its way. projX rounds it as positions are
    // rounded.
    const auto move = [&](std::string_view axis, const Expression& offset) {
        return build::add(
            build::location(selfName, axis),
            build::call("projX", {build::call("multiply", {offset, share}), build::number(0), build::number(0)}));
    };
    return {oncePointerIsKnown(build::block({move("posX", x), move("posY", y)}))};
}

} // namespace

/// The actor goes to the pointer, or moves toward it or away from it at a speed, along both axes or one.
const Kind& goToPointer() {
    static const Kind kind{
        .name = "GoToPointer",
        .parameters = {parameter::choice("way", {"onto", "toward", "away"}),
                       parameter::choice("along", {"both", "x", "y"}),
                       parameter::onlyIf(parameter::number("speed", 5, 0, limits::speed),
                                         [](const Clause& clause) { return clause.text("way") != "onto"; })},
        .action = translateGoToPointer,
        .needsActor = always,
        .moves = true,
        .menu = {
            {.section = Section::Moves, .rank = 10, .icon = "pointer", .subject = Subject::Actor, .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
