#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateBroadcast(const Clause& clause, const BranchContext& context) {
    return {build::command("Broadcast", {{"class", context.className(clause.reference("class"))},
                                         {"message", build::text(clause.text("message"))}})};
}

} // namespace

/// Sends a message to every character of a class.
const Kind& broadcast() {
    static const Kind kind{
        .name = "Broadcast",
        .parameters = {parameter::type(), parameter::message()},
        .action = translateBroadcast,
        .menu = {{.section = Section::MoreActions, .rank = 20, .icon = "message", .submenuParameter = "class"}}};
    return kind;
}

} // namespace mimica::kinds
