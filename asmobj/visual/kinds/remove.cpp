#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& /*translation*/) {
    return {build::remove(Translation::nameOf(clause.who()))};
}

} // namespace

const Kind& remove() {
    static const Kind kind{.name = "Remove", .parameters = {parameter::who()}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
