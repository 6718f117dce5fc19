#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    const auto along = [&](std::string_view axis, Expression distance) {
        const Expression position = build::location(Translation::nameOf(clause.who()), axis);
        return clause.flag("adds") ? build::add(position, std::move(distance))
                                   : build::update(position, build::call("add", {position, std::move(distance)}));
    };
    return {along("posX", translation.screenX(clause.offset())), along("posY", translation.screenY(clause.offset()))};
}

} // namespace

const Kind& move() {
    static const Kind kind{.name = "Move",
                           .parameters = {parameter::who(),
                                          parameter::distance("x"),
                                          parameter::distance("y"),
                                          {"adds", Parameter::Type::Flag, false}},
                           .action = translate};
    return kind;
}

} // namespace mimica::kinds
