#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateCall(const Clause& clause, const BranchContext& context) {
    return {build::callMethod(context.project.findMethod(context.owner, clause.reference("method"))->name,
                              clause.flag("inherited"))};
}

} // namespace

/// Runs a method of the actor, or the version of it that its class inherits.
const Kind& call() {
    static const Kind kind{.name = "Call",
                           .parameters = {{"method", Parameter::Type::Method, Id::None},
                                          parameter::setByMenu(parameter::flag("inherited"))},
                           .action = translateCall,
                           .needsActor = always,
                           .role = Kind::Role::Call,
                           .menu = {{.section = Section::MoreActions,
                                     .rank = 40,
                                     .icon = "method",
                                     .subject = Subject::Actor,
                                     .submenuParameter = "method",
                                     .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
