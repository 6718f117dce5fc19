#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateSignalAll(const Clause& clause, const BranchContext& context) {
    return {build::command("Broadcast",
                           {{"class", context.className(clause.reference("class"))}, {"message", signalOf(clause)}})};
}

} // namespace

/// Like Signal, for every character of a class.
const Kind& signalAll() {
    static const Kind kind{
        .name = "SignalAll",
        .parameters = {parameter::signal(), parameter::type(), parameter::motion()},
        .action = translateSignalAll,
        .menu = {{.section = Section::MoreActions, .rank = 30, .icon = "clock", .submenuParameter = "class"}}};
    return kind;
}

} // namespace mimica::kinds
