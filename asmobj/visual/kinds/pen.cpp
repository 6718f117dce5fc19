#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

bool isPenDown(const Clause& clause) {
    return clause.text("how") == "down";
}

Expression inkOf(const Clause& clause, const BranchContext& context) {
    static const std::map<std::string, double> inks{{"black", blackInk}, {"white", whiteInk}, {"red", 0},
                                                    {"orange", 28},      {"yellow", 50},      {"green", 135},
                                                    {"blue", 215},       {"purple", 280}};
    const std::string& colour = clause.text("colour");
    return colour == "hue" ? build::call("modulo", {context.amount(clause, "hue").expression(), build::number(360)})
                           : build::number(inks.at(colour));
}

std::vector<Rule> translatePen(const Clause& clause, const BranchContext& context) {
    if (clause.text("how") == "clear") {
        return {build::command("ClearTrails", {})};
    }
    const std::string who = BranchContext::nameOf(clause.who());
    if (!isPenDown(clause)) {
        return {build::update(build::location(who, penAttribute), build::number(0))};
    }
    return {build::update(build::location(who, penAttribute), context.bounded(clause, "thickness").expression()),
            build::update(build::location(who, inkAttribute), inkOf(clause, context))};
}

MenuEntry penEntry(std::string_view how, int rank) {
    return {.section = Section::Ground,
            .rank = rank,
            .icon = how == "clear" ? "erase" : "pencil",
            .opensForm = how == "down",
            .label = how,
            .presets = chosen("how", how)};
}

} // namespace

/// `who` leaves a trail from now on, or no longer does; or all trails are rubbed out.
const Kind& pen() {
    static const Kind kind{
        .name = "Pen",
        .parameters = {parameter::who(), parameter::choice("how", {"down", "up", "clear"}),
                       parameter::onlyIf(parameter::choice("colour", {"blue", "red", "orange", "yellow", "green",
                                                                      "purple", "black", "white", "hue"}),
                                         isPenDown),
                       parameter::omittedIfInitial(parameter::onlyIf(
                           parameter::number("hue", 0, 0, 360, Parameter::Unit::Degrees),
                           [](const Clause& clause) { return isPenDown(clause) && clause.text("colour") == "hue"; })),
                       parameter::onlyIf(parameter::number("thickness", 3, 0.1, 100), isPenDown)},
        .action = translatePen,
        .needsActor =
            [](const Clause& clause, const BranchContext& /*context*/) {
                return clause.who() == Id::None && clause.text("how") != "clear";
            },
        .menu = {penEntry("down", 60), penEntry("up", 70), penEntry("clear", 80)}};
    return kind;
}

} // namespace mimica::kinds
