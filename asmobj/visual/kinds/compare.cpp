#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    return build::call(clause.text("relation"), {translation.locationOf(clause), translation.valueOf(clause)});
}

} // namespace

const Kind& compare() {
    static const Kind kind{.name = "Compare",
                           .parameters = {parameter::who(), parameter::variable(), parameter::relation(),
                                          parameter::value(), parameter::flag("formula")},
                           .condition = translate,
                           .needsActor = isAboutOwnAttribute};
    return kind;
}

} // namespace mimica::kinds
