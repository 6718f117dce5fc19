#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateTell(const Clause& clause, const BranchContext& /*context*/) {
    return {build::command("Tell", {{"who", subjectOf(clause)}, {"message", build::text(clause.text("message"))}})};
}

} // namespace

/// Sends a message to a found character.
const Kind& tell() {
    static const Kind kind{
        .name = "Tell",
        .parameters = {parameter::who(), parameter::message()},
        .action = translateTell,
        .menu = {{.section = Section::MoreActions, .rank = 10, .icon = "message", .subject = Subject::Other}}};
    return kind;
}

} // namespace mimica::kinds
