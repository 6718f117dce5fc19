#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    return {build::callMethod(translation.project.findMethod(translation.owner, clause.reference("method"))->name,
                              clause.flag("inherited"))};
}

} // namespace

const Kind& call() {
    static const Kind kind{.name = "Call",
                           .parameters = {{"method", Parameter::Type::Method, Id::None}, parameter::flag("inherited")},
                           .action = translate,
                           .needsActor = always};
    return kind;
}

} // namespace mimica::kinds
