#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& /*translation*/) {
    return {build::end(outcomeNames.find(clause.text("outcome")).value_or(Outcome::Stopped))};
}

} // namespace

const Kind& end() {
    static const Kind kind{
        .name = "End", .parameters = {parameter::choice("outcome", {"won", "lost", "stopped"})}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
