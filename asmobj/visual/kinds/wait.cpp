#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

/// The branch as a whole starts the timer; see clauses/wait.h.
std::vector<Rule> translateWait(const Clause& /*clause*/, const BranchContext& /*context*/) {
    return {};
}

} // namespace

/// The actions that follow happen so many seconds later, and until then the card rests.
const Kind& wait() {
    static const Kind kind{.name = "Wait",
                           .parameters = {parameter::seconds(1)},
                           .action = translateWait,
                           .menu = {{.section = Section::Pauses, .rank = 10, .icon = "hourglass"}}};
    return kind;
}

} // namespace mimica::kinds
