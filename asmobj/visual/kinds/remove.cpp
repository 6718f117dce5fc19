#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateRemove(const Clause& clause, const BranchContext& /*context*/) {
    return {build::remove(BranchContext::nameOf(clause.who()))};
}

} // namespace

/// Takes `who` off the stage.
const Kind& remove() {
    static const Kind kind{
        .name = "Remove", .parameters = {parameter::who()}, .action = translateRemove, .isPictured = alwaysPictured};
    return kind;
}

} // namespace mimica::kinds
