#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    const Expression way = build::external("ScentBearing", {{"who", build::variable(selfName)},
                                                            {"scent", build::text(clause.text("scent"))},
                                                            {"away", build::constant(clause.text("way") == "away")}});
    std::vector<Rule> rules = stride(way, translation.project.grid);
    rules.push_back(build::update(build::location(selfName, "rotation"), way));
    return {build::conditional(build::call("greaterOrEqual", {way, build::number(0)}), build::block(std::move(rules)))};
}

} // namespace

const Kind& follow() {
    static const Kind kind{.name = "Follow",
                           .parameters = {parameter::scent(), parameter::choice("way", {"toward", "away"})},
                           .action = translate,
                           .needsActor = always};
    return kind;
}

} // namespace mimica::kinds
