#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    // Sums of fractional turns are not exact.
    constexpr double tolerance = 0.001;
    const double angle = clause.number("angle");
    Expression wanted = clause.who() == Id::None ? build::number(angle) : translation.screenAngle(angle);
    Expression difference = build::call(
        "angleBetween", {build::location(Translation::nameOf(clause.who()), "rotation"), std::move(wanted)});
    return build::call("less", {build::call("abs", {std::move(difference)}), build::number(tolerance)});
}

} // namespace

const Kind& facing() {
    static const Kind kind{
        .name = "Facing", .parameters = {parameter::who(), parameter::angle()}, .condition = translate};
    return kind;
}

} // namespace mimica::kinds
