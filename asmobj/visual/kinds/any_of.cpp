#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateAnyOf(const Clause& clause, const BranchContext& context) {
    std::vector<Expression> options;
    for (const Clause& member : context.branch.conditions) {
        if (member.anyOf == clause.id) {
            options.push_back(context.condition(member));
        }
    }
    return options.empty() ? build::constant(false) : build::call("or", std::move(options));
}

} // namespace

/// Holds if at least one of its members does. They are the conditions that name this clause in Clause::anyOf.
const Kind& anyOf() {
    static const Kind kind{
        .name = "AnyOf",
        .parameters = {parameter::who()},
        .condition = translateAnyOf,
        .needsActor = never,
        .role = Kind::Role::Group,
        .menu = {{.section = Section::Tests, .rank = 90, .icon = "any-of", .subject = Subject::Other},
                 {.section = Section::MoreConditions, .rank = 90, .icon = "any-of"}}};
    return kind;
}

} // namespace mimica::kinds
