#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateFacing(const Clause& clause, const BranchContext& context) {
    // Sums of fractional turns are not exact.
    constexpr double tolerance = 0.001;
    const Amount angle = context.amount(clause, "angle");
    Expression wanted = clause.who() == Id::None ? angle.expression() : context.screenAngle(angle);
    Expression difference = build::call(
        "angleBetween", {build::location(BranchContext::nameOf(clause.who()), "rotation"), std::move(wanted)});
    return build::call("less", {build::call("abs", {std::move(difference)}), build::number(tolerance)});
}

void transformFacing(Clause& clause, const Transform& transform) {
    // The actor's own facing is tested on the screen, which a first-person card does not turn.
    if (transform.isOnScreen() || clause.who() != Id::None) {
        transform.turnAngle(clause);
    }
}

bool facingsClash(const Clause& one, const Clause& other, bool /*isSolid*/) {
    return std::abs(signedAngle(one.number("angle") - other.number("angle"))) >= 1;
}

} // namespace

/// `who` faces `angle`. For the actor the angle is on the screen, and for other characters it is in the card's frame.
const Kind& facing() {
    static const Kind kind{.name = "Facing",
                           .parameters = {parameter::who(), parameter::angle()},
                           .condition = translateFacing,
                           .transform = transformFacing,
                           .clashes = facingsClash,
                           .menu = {{.section = Section::Tests, .rank = 10, .icon = "dial"}}};
    return kind;
}

} // namespace mimica::kinds
