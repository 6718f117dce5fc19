#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& /*translation*/) {
    const Expression rotation = build::location(selfName, "rotation");
    const double most = clause.number("most");
    if (most == 180 && !clause.flag("adds")) {
        return {build::update(rotation, bearingOf(clause))};
    }
    const Expression turn = build::call("clamp", {build::call("angleBetween", {rotation, bearingOf(clause)}),
                                                  build::number(-most), build::number(most)});
    return {clause.flag("adds") ? build::add(rotation, turn)
                                : build::update(rotation, build::call("add", {rotation, turn}))};
}

} // namespace

const Kind& face() {
    static const Kind kind{.name = "Face",
                           .parameters = {parameter::whom(), parameter::choice("way", {"toward", "away", "alike"}),
                                          parameter::number("most", 180, 0, 180), parameter::flag("adds")},
                           .action = translate,
                           .needsActor = always};
    return kind;
}

} // namespace mimica::kinds
