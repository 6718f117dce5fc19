#include "asmobj/visual/clauses/physics.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/generated.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/seconds.h"

#include <algorithm>

namespace mimica {
namespace {

/// Until a card sets a character's speed, that is its class's. What cards add comes on top of either.
constexpr std::string_view ownSpeedName = "#speed";
constexpr std::string_view hasOwnSpeedName = "#speed is set";
constexpr std::string_view addedSpeedName = "#speed added";
/// A jump writes true here, and a move by speed or gravity false. That is a clash, which the jump wins.
constexpr std::string_view jumpedName = "#jumped";
/// It is a method, so that a subclass with other settings can replace it.
constexpr std::string_view physicsMethod = "#physics";

std::set<Id> classesGivenSpeed(const Project& project) {
    return classesActedOn(project, [](const Clause& action) { return action.is(kinds::speed()); });
}

bool descendsFromAny(const Project& project, Id type, const std::set<Id>& ancestors) {
    return std::ranges::any_of(ancestors, [&](Id ancestor) { return project.isKindOf(type, ancestor); });
}

Expression ownAttribute(std::string_view name) {
    return build::location(selfName, name);
}

Expression isNotZero(Expression number) {
    return build::call("notEqual", {std::move(number), build::number(0)});
}

Rule setJumped(bool hasJumped) {
    return build::update(ownAttribute(jumpedName), build::constant(hasJumped));
}

Rule advanceRule(const Project& project, Id type, bool isGivenSpeed) {
    Expression speed = build::number(project.physicsOf(type).speed);
    if (isGivenSpeed) {
        speed =
            build::call("add", {build::call("if", {ownAttribute(hasOwnSpeedName), ownAttribute(ownSpeedName), speed}),
                                ownAttribute(addedSpeedName)});
    }
    const Expression distance = build::external(
        "Clearance",
        {{"who", build::variable(selfName)},
         {"heading", ownAttribute("rotation")},
         {"distance", build::call("multiply", {speed, build::number(project.grid * secondsATurn(project, type))})},
         {"solids", build::constant(false)}});
    const auto along = [&](std::string_view axis, std::string_view projection) {
        return build::add(ownAttribute(axis),
                          build::call(projection, {distance, build::number(0), ownAttribute("rotation")}));
    };
    return build::conditional(isNotZero(speed),
                              build::firing({along("posX", "projX"), along("posY", "projY"), setJumped(false)}));
}

/// The character keeps its speed for the turn in which it lands, so that a bounce can reverse that speed.
Rule fallRule(const Project& project, Id type) {
    constexpr double mostCellsASecond = 60;
    const Expression wanted =
        build::call("min", {build::call("add", {ownAttribute(fallAttribute), build::number(pullOn(project, type))}),
                            build::number(mostCellsASecond * project.grid * secondsATurn(project, type))});
    const Expression made = roomToFall(selfName, wanted);
    // The two are separate firings, so that a jump can beat the second.
    return build::conditional(isNotZero(made),
                              build::block({build::firing({build::add(ownAttribute("posY"), made), setJumped(false)}),
                                            build::firing({build::update(ownAttribute(fallAttribute), wanted)})}),
                              build::update(ownAttribute(fallAttribute), build::number(0)));
}

Rule physicsRule(const Project& project, const ClassDefinition& definition, bool isGivenSpeed) {
    const Physics physics = project.physicsOf(definition.id);
    Rule rule = build::block({});
    std::optional<Rule> whileDragged;
    if (physics.speed != 0 || isGivenSpeed) {
        rule.rules.push_back(advanceRule(project, definition.id, isGivenSpeed));
    }
    if (physics.gravity != 0) {
        rule.rules.push_back(fallRule(project, definition.id));
        whileDragged = build::update(ownAttribute(fallAttribute), build::number(0));
    }
    if (project.bodyOf(definition.id).draggable) {
        rule =
            build::conditional(build::call("not", {build::external("Dragged", {{"who", build::variable(selfName)}})}),
                               std::move(rule), std::move(whileDragged));
    }
    rule.label = definition.name + ".physics";
    return rule;
}

} // namespace

double pullOn(const Project& project, Id type) {
    const double seconds = secondsATurn(project, type);
    return project.physicsOf(type).gravity * project.grid * seconds * seconds;
}

Expression roomToFall(std::string_view who, Expression distance) {
    constexpr double down = 270;
    return build::external("Clearance", {{"who", build::variable(who)},
                                         {"heading", build::number(down)},
                                         {"distance", std::move(distance)},
                                         {"solids", build::constant(true)}});
}

std::vector<Rule> changeSpeed(std::string_view who, const Expression& speed, bool adds) {
    if (adds) {
        return {build::add(build::location(who, addedSpeedName), speed)};
    }
    return {build::update(build::location(who, ownSpeedName), speed),
            build::update(build::location(who, hasOwnSpeedName), build::constant(true)),
            build::update(build::location(who, addedSpeedName), build::number(0))};
}

bool hasSpeed(const Project& project, Id type) {
    return project.physicsOf(type).speed != 0 || descendsFromAny(project, type, classesGivenSpeed(project));
}

Expression edgeRebound(const Project& project, Id type, std::string_view part) {
    // A speed takes a character right up to the edge. A card's move that would cross it is not made at all.
    const bool reachesEdge = hasSpeed(project, type) || pullOn(project, type) != 0;
    return build::external("EdgeRebound", {{"who", build::variable(selfName)},
                                           {"within", build::number(reachesEdge ? 0 : project.grid / 2.0)},
                                           {"part", build::text(part)}});
}

std::vector<Rule> interruptPhysics(const Project& project, Id type) {
    if (pullOn(project, type) == 0 && !hasSpeed(project, type)) {
        return {};
    }
    return {setJumped(true), build::update(ownAttribute(fallAttribute), build::number(0))};
}

void addPhysics(const Project& project, std::vector<ClassDefinition>& definitions) {
    const std::set<Id> givenSpeed = classesGivenSpeed(project);
    for (ClassDefinition* definition : topmostOf(project, givenSpeed, definitions)) {
        declareGenerated(definition->attributes, ownSpeedName, 0.0);
        declareGenerated(definition->attributes, hasOwnSpeedName, false);
        declareGenerated(definition->attributes, addedSpeedName, 0.0);
    }
    std::set<Id> movers = givenSpeed;
    for (const CharacterClass& type : project.classes) {
        if (type.physics.value_or(Physics()) != Physics()) {
            movers.insert(type.id);
        }
    }
    for (ClassDefinition* definition : topmostOf(project, movers, definitions)) {
        declareGenerated(definition->attributes, fallAttribute, 0.0);
        declareGenerated(definition->attributes, jumpedName, false);
        definition->rule.rules.push_back(build::callMethod(physicsMethod));
    }
    for (ClassDefinition& definition : definitions) {
        if (descendsFromAny(project, definition.id, movers)) {
            definition.methods.push_back(
                {std::string(physicsMethod),
                 physicsRule(project, definition, descendsFromAny(project, definition.id, givenSpeed))});
        }
    }
}

} // namespace mimica
