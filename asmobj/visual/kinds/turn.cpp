#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    const Expression rotation = build::location(Translation::nameOf(clause.who()), "rotation");
    const Expression angle = build::number(clause.number("angle"));
    return {build::update(rotation, translation.isFirstPerson() ? build::call("add", {rotation, angle}) : angle)};
}

} // namespace

const Kind& turn() {
    static const Kind kind{.name = "Turn", .parameters = {parameter::who(), parameter::angle()}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
