#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    Expression angle = bearingOf(clause);
    if (clause.flag("snap")) {
        // Counted from the actor's own facing in first person, so that a tie turns with it.
        const Expression zero = translation.screenAngle(0);
        const Expression quarters = build::call(
            "round", {build::call("divide", {build::call("angleBetween", {zero, angle}), build::number(90)})});
        angle = build::call("add", {zero, build::call("multiply", {quarters, build::number(90)})});
    }
    return stride(angle, clause.number("distance"));
}

} // namespace

const Kind& approach() {
    static const Kind kind{.name = "Approach",
                           .parameters = {parameter::whom(),
                                          parameter::choice("way", {"toward", "away"}),
                                          parameter::number("distance", defaultGrid, 0, limits::distance),
                                          {"snap", Parameter::Type::Flag, true}},
                           .action = translate,
                           .needsActor = always};
    return kind;
}

} // namespace mimica::kinds
