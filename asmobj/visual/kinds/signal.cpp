#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateSignal(const Clause& clause, const BranchContext& /*context*/) {
    return {build::command("Tell", {{"who", subjectOf(clause)}, {"message", signalOf(clause)}})};
}

} // namespace

/// Starts or stops one animated value of `who`. If the clause names no animated value, it starts or stops the
/// character, and those of its animated values that wait for a signal.
const Kind& signal() {
    static const Kind kind{.name = "Signal",
                           .parameters = {parameter::signal(), parameter::who(), parameter::motion()},
                           .action = translateSignal,
                           .menu = {{.section = Section::MoreActions, .rank = 25, .icon = "clock"}}};
    return kind;
}

} // namespace mimica::kinds
