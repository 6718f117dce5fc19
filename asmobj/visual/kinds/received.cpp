#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateReceived(const Clause& clause, const BranchContext& context) {
    const Expression message = build::text(clause.text("message"));
    return context.isDirector()
               ? build::external("MessageSent", {{"message", message}})
               : build::external("Received", {{"who", build::variable(selfName)}, {"message", message}});
}

} // namespace

/// A message has come for the actor. The Director hears every message.
const Kind& received() {
    static const Kind kind{.name = "Received",
                           .parameters = {parameter::message()},
                           .condition = translateReceived,
                           .menu = {{.section = Section::MoreConditions, .rank = 50, .icon = "message"}}};
    return kind;
}

} // namespace mimica::kinds
