#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    const std::string& how = clause.text("how");
    const Expression location = translation.locationOf(clause);
    const Expression value = translation.valueOf(clause);
    if (how == "set") {
        return {build::update(location, value)};
    }
    return {build::add(location, how == "add" ? value : build::call("negate", {value}))};
}

} // namespace

const Kind& change() {
    static const Kind kind{.name = "Change",
                           .parameters = {parameter::who(), parameter::variable(),
                                          parameter::choice("how", {"set", "add", "subtract"}), parameter::value(),
                                          parameter::flag("formula")},
                           .action = translate,
                           .needsActor = isAboutOwnAttribute};
    return kind;
}

} // namespace mimica::kinds
