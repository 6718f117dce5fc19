#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    const Box box = Box::around(clause.offset(), {clause.number("width"), clause.number("height")});
    std::vector<std::pair<std::string, Expression>> parameters{
        {"base", build::variable(selfName)},   {"left", build::number(box.low.x)},
        {"top", build::number(box.low.y)},     {"right", build::number(box.high.x)},
        {"bottom", build::number(box.high.y)}, {"found", build::variable(Translation::nameOf(clause.id))}};
    if (!translation.isFirstPerson()) {
        parameters.emplace_back("turns", build::constant(false));
    }
    if (clause.text("match") != "centre") {
        parameters.emplace_back("match", build::text(clause.text("match")));
    }
    return build::external("RectangularArea", std::move(parameters));
}

} // namespace

const Kind& area() {
    static const Kind kind{.name = "Area",
                           .parameters = {parameter::type(),
                                          parameter::distance("x"),
                                          parameter::distance("y"),
                                          {"width", Parameter::Type::Number, double{defaultGrid}, 1, limits::distance},
                                          {"height", Parameter::Type::Number, double{defaultGrid}, 1, limits::distance},
                                          parameter::choice("match", {"centre", "touching", "body"})},
                           .condition = translate};
    return kind;
}

} // namespace mimica::kinds
