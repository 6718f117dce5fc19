#pragma once

#include "asmobj/model/build.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/generated.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/motion_terms.h"
#include "asmobj/visual/clauses/physics.h"
#include "asmobj/visual/clauses/seconds.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/clauses/templates.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

/// The parameters that several kinds share.
namespace mimica::kinds::parameter {

inline Parameter who() {
    return {"who", Parameter::Type::Who, Id::None};
}

inline Parameter type() {
    return {"class", Parameter::Type::Class, rootClassId};
}

inline Parameter picture() {
    return {"picture", Parameter::Type::Picture, Id::None};
}

inline Parameter variable() {
    return {"variable", Parameter::Type::Variable, Id::None};
}

inline Parameter value() {
    return {"value", Parameter::Type::Text, std::string("1")};
}

inline Parameter number(std::string_view name, double initial, double least, double most,
                        Parameter::Unit unit = Parameter::Unit::Plain) {
    return {name, Parameter::Type::Number, initial, least, most, unit};
}

inline Parameter whole(std::string_view name, double initial, double least, double most) {
    return number(name, initial, least, most, Parameter::Unit::Whole);
}

/// A length in pixels. Menus scale `initial` from the default grid to the project's.
inline Parameter length(std::string_view name, double initial, double least) {
    return number(name, initial, least, limits::distance, Parameter::Unit::Length);
}

/// A length along an axis, in either direction.
inline Parameter offset(std::string_view name) {
    return length(name, 0, -limits::distance);
}

inline Parameter angle() {
    return number("angle", 0, -360, 360, Parameter::Unit::Direction);
}

/// A choice among words, whose initial value is the first of them.
inline Parameter choice(std::string_view name, std::vector<std::string_view> choices) {
    Parameter parameter{name, Parameter::Type::Choice, std::string(choices.front())};
    parameter.choices = std::move(choices);
    return parameter;
}

/// A comparison. Each choice is the name of a standard function.
inline Parameter relation() {
    return choice("relation", {"equal", "less", "greater", "lessOrEqual", "greaterOrEqual"});
}

inline Parameter flag(std::string_view name) {
    return {name, Parameter::Type::Flag, false};
}

inline Parameter words(std::string_view name, std::string initial) {
    return {name, Parameter::Type::Words, std::move(initial)};
}

inline Parameter message() {
    return words("message", "go");
}

inline Parameter cellValue() {
    Parameter parameter = variable();
    parameter.suits = [](const Variable& one) { return one.cells.has_value(); };
    return parameter;
}

inline Parameter link() {
    Parameter parameter = variable();
    parameter.suits = [](const Variable& one) { return one.holdsCharacter; };
    return parameter;
}

inline Parameter steps(double initial) {
    return whole("steps", initial, 1, 1'000'000);
}

/// The pictured character that the actor turns or steps relative to.
inline Parameter whom() {
    return {"whom", Parameter::Type::Who, Id::None};
}

/// The class that must be absent from a cell for the cell to count as empty.
inline Parameter avoiding() {
    return {"avoiding", Parameter::Type::Class, rootClassId};
}

inline Parameter signal() {
    return choice("signal", {"start", "stop"});
}

inline Parameter motion() {
    return {"motion", Parameter::Type::Motion, Id::None};
}

/// Whether a turn of the actor is made before its other rules look; see timing.h. Files that do not say mean no.
inline Parameter first() {
    return {.name = "first", .type = Parameter::Type::Flag, .initial = true, .isRelevant = [](const Clause& clause) {
                return clause.who() == Id::None;
            }};
}

inline Parameter setByMenu(Parameter parameter) {
    parameter.isSetByMenu = true;
    return parameter;
}

inline Parameter omittedIfInitial(Parameter parameter) {
    parameter.isOmittedIfInitial = true;
    return parameter;
}

inline Parameter onlyIf(Parameter parameter, bool (*isRelevant)(const Clause&)) {
    parameter.isRelevant = isRelevant;
    return parameter;
}

/// Words that are shown to the player, and may name values.
inline Parameter text(std::string initial) {
    Parameter parameter = words("text", std::move(initial));
    parameter.holdsValues = true;
    return parameter;
}

inline Parameter percent(double initial, double most) {
    return number("percent", initial, 0, most, Parameter::Unit::Percent);
}

inline Parameter seconds(double initial) {
    return number("seconds", initial, 0.01, limits::seconds, Parameter::Unit::Seconds);
}

/// Whether a clause's time is its "steps" or its "seconds".
inline Parameter timeUnit() {
    return omittedIfInitial(choice("unit", {"steps", "seconds"}));
}

inline bool isInSteps(const Clause& clause) {
    return !isInSeconds(clause);
}

} // namespace mimica::kinds::parameter

namespace mimica::kinds {

using Section = MenuEntry::Section;
using Subject = MenuEntry::Subject;

/// A value for Kind::isPictured.
inline bool alwaysPictured(const Clause& /*clause*/) {
    return true;
}

/// A helper for Kind::clashes. `one` compares a number with `least`, and `other` compares it with `most`, each by its
/// "relation". Returns whether every number that `one` accepts is above every number that `other` accepts.
inline bool allowsOnlyMore(const Clause& one, double least, const Clause& other, double most) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const std::string& lower = one.text("relation");
    const std::string& upper = other.text("relation");
    return !lower.starts_with("less") && !upper.starts_with("greater") &&
           (lower == "greater" ? std::nextafter(least, infinity) : least) >
               (upper == "less" ? std::nextafter(most, -infinity) : most);
}

/// always() and never() are values for Kind::needsActor.
inline bool always(const Clause& /*clause*/, const BranchContext& /*translation*/) {
    return true;
}

inline bool never(const Clause& /*clause*/, const BranchContext& /*translation*/) {
    return false;
}

inline bool isAboutOwnAttribute(const Clause& clause, const BranchContext& context) {
    return clause.who() == Id::None && context.project.findWorldVariable(clause.reference("variable")) == nullptr;
}

/// The variable of the character that a clause is about.
inline Expression subjectOf(const Clause& clause) {
    return build::variable(BranchContext::nameOf(clause.who()));
}

/// Adds to the rules of a jump that the character touches nobody on its way, and draws no trail. That makes them
/// slower, so it is left out where no card could tell. The actor also stops falling.
inline std::vector<Rule> asJump(std::vector<Rule> rules, const Clause& clause, const BranchContext& context) {
    if (clause.who() == Id::None && !clause.is(kinds::bounce())) {
        std::ranges::move(interruptPhysics(context.project, context.owner), std::back_inserter(rules));
    }
    const auto isPen = [](const Clause& action) { return action.is(kinds::pen()); };
    if (asksAboutTouch(context.project) || !classesActedOn(context.project, isPen).empty()) {
        rules.push_back(build::command("SkipPath", {{"who", subjectOf(clause)}}));
    }
    return rules;
}

/// The message that a clause's "signal" and "motion" stand for.
inline Expression signalOf(const Clause& clause) {
    return signalFor(clause.text("signal") == "start", clause.reference("motion"));
}

inline Expression wholeNumber(const Clause& clause, const BranchContext& context, std::string_view parameter) {
    return context.bounded(clause, parameter).rounded().expression();
}

/// A clause's time as a whole number of steps, whichever unit it is in.
inline Expression timeInSteps(const Clause& clause, const BranchContext& context, Id type = rootClassId) {
    return isInSeconds(clause) ? stepsIn(context.bounded(clause, "seconds"), context.project, type).expression()
                               : wholeNumber(clause, context, "steps");
}

/// The name of the cell value that a clause is about.
inline Expression cellsOf(const Clause& clause, const BranchContext& context) {
    const Variable* cells = context.variableOf(clause);
    return build::text(cells == nullptr ? "" : cells->name);
}

/// A MenuEntry::presets that sets one choice.
inline std::vector<std::pair<std::string_view, Argument>> chosen(std::string_view parameter, std::string_view choice) {
    return {{parameter, std::string(choice)}};
}

/// The rules that put a character somewhere on the screen.
inline std::vector<Rule> placeRules(Id who, Expression x, Expression y) {
    const std::string name = BranchContext::nameOf(who);
    return {build::update(build::location(name, "posX"), std::move(x)),
            build::update(build::location(name, "posY"), std::move(y))};
}

/// Changes a Real attribute of a clause's character by its "percent", or sets it to that, as its "how" says. `rising`
/// is the choice that adds. The result stays from `least` to `most`.
inline Rule changePercentage(const Clause& clause, const BranchContext& context, std::string_view attribute,
                             std::string_view rising, double least, double most) {
    const Expression location = build::location(BranchContext::nameOf(clause.who()), attribute);
    const Expression amount = context.amount(clause, "percent").expression();
    const std::string& how = clause.text("how");
    const Expression wanted =
        how == "set" ? amount : build::call(how == rising ? "add" : "subtract", {location, amount});
    return build::update(location, build::call("clamp", {wanted, build::number(least), build::number(most)}));
}

/// The offset along one axis, "X" or "Y", from a character to the pointer.
inline Expression towardPointer(Id who, const std::string& axis) {
    return build::call(
        "subtract", {build::external("Pointer" + axis, {}), build::location(BranchContext::nameOf(who), "pos" + axis)});
}

/// Wraps a rule so that it waits until the pointer has a place.
inline Rule oncePointerIsKnown(Rule rule) {
    return build::conditional(build::external("HasPointer", {}), std::move(rule));
}

/// The rules that move the actor by `distance` in the direction `angle` on screen.
inline std::vector<Rule> moveActorRules(const Expression& angle, const Amount& distance) {
    const auto along = [&](std::string_view axis, std::string_view projection) {
        const Expression position = build::location(selfName, axis);
        return build::update(
            position,
            build::call("add", {position, build::call(projection, {distance.expression(), build::number(0), angle})}));
    };
    return {along("posX", "projX"), along("posY", "projY")};
}

/// The angle on screen that the clause's "way" asks for: toward its "whom", away from it, or the way that it faces.
/// For all of a crowd, that is toward their middle, or the way that they face on the whole.
inline Expression bearingOf(const Clause& clause, const BranchContext& context) {
    const Id whom = clause.reference("whom");
    const std::string other = BranchContext::nameOf(whom);
    if (clause.text("way") == "alike") {
        const Expression facing = build::location(other, "rotation");
        return context.isEvery(whom) ? context.meanDirection(whom, build::number(1024), facing) : facing;
    }
    const std::vector<std::pair<std::string, Expression>> ends{{"from", build::variable(selfName)},
                                                               {"to", build::variable(other)}};
    Expression toward = build::external("Bearing", ends);
    if (context.isEvery(whom)) {
        toward = context.meanDirection(whom, build::external("Distance", ends), toward);
    }
    return clause.text("way") == "away" ? build::call("add", {std::move(toward), build::number(180)})
                                        : std::move(toward);
}

/// A call of EmptyCellX or EmptyCellY. Both key their random draw by the clause's id, so they agree on the cell.
inline Expression emptyCell(std::string_view function, const Clause& clause, const BranchContext& context) {
    Expression pick = build::call("random");
    pick.id = clause.id;
    return build::external(function,
                           {{"of", context.className(clause.reference("avoiding"))}, {"pick", std::move(pick)}});
}

inline Rule ifAnyCellIsEmpty(const Clause& clause, const BranchContext& context, Rule rule) {
    return build::conditional(build::call("greater", {emptyCell("EmptyCellX", clause, context), build::number(0)}),
                              std::move(rule));
}

} // namespace mimica::kinds
