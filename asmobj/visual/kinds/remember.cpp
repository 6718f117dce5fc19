#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateRemember(const Clause& clause, const BranchContext& context) {
    const Expression other = build::variable(BranchContext::nameOf(clause.reference("whom")));
    return {build::update(context.locationOf(clause),
                          clause.flag("nobody") ? build::number(0) : build::call("idOf", {other}))};
}

bool remembersWithActor(const Clause& clause, const BranchContext& context) {
    return isAboutOwnAttribute(clause, context) || (clause.reference("whom") == Id::None && !clause.flag("nobody"));
}

} // namespace

/// Puts the character `whom`, or nobody, into a value of `who` or of the world.
const Kind& remember() {
    static const Kind kind{.name = "Remember",
                           .parameters = {parameter::who(), parameter::link(), parameter::whom(),
                                          parameter::setByMenu(parameter::flag("nobody"))},
                           .action = translateRemember,
                           .needsActor = remembersWithActor};
    return kind;
}

} // namespace mimica::kinds
