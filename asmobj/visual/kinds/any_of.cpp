#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    std::vector<Expression> options;
    for (const Clause& member : translation.branch.conditions) {
        if (member.anyOf == clause.id) {
            options.push_back(translation.condition(member));
        }
    }
    return options.empty() ? build::constant(false) : build::call("or", std::move(options));
}

} // namespace

const Kind& anyOf() {
    static const Kind kind{
        .name = "AnyOf", .parameters = {parameter::who()}, .condition = translate, .needsActor = never};
    return kind;
}

} // namespace mimica::kinds
