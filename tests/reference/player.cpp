#include "tests/reference/player.h"

#include <algorithm>

namespace mimica::reference {
namespace {

void pickUp(World& world, Point place) {
    std::set<std::tuple<int, bool, AgentNumber>> backToFront;
    for (const auto& [who, agent] : world.agents) {
        if (world.bodyOf(agent.type).draggable && world.isShownAt(agent, place)) {
            backToFront.emplace(world.bodyOf(agent.type).layer, world.hasRules(agent.type), who);
        }
    }
    if (!backToFront.empty()) {
        world.held = std::get<2>(*backToFront.rbegin());
        world.grip = world.agents.at(world.held).position() - place;
    }
}

void letGo(World& world) {
    world.isButtonDown = false;
    if (world.held != 0) {
        world.dropped = std::exchange(world.held, 0);
    }
}

} // namespace

void answerQuestion(World& world, const Input& input) {
    if (!input.answer || world.questions.empty()) {
        return;
    }
    const std::string name = world.questions.front().second;
    Value& variable = world.variables[findVariable(world.program->environment.variables, name).value()];
    std::string words = *input.answer;
    words.erase(words.find_last_not_of(" \t\r\n") + 1);
    words.erase(0, words.find_first_not_of(" \t\r\n"));
    if (const std::size_t comma = words.find(','); comma != std::string::npos && typeOf(variable) == ValueType::Real) {
        words[comma] = '.';
    }
    if (const std::optional<Value> value = parseValue(words, typeOf(variable))) {
        variable = *value;
        world.answered = name;
        world.questions.pop_front();
    }
}

void movePointer(World& world, const Input& input) {
    if (!input.clicks.empty()) {
        letGo(world);
        world.pointer = rounded(input.clicks.back());
        world.isButtonDown = input.staysDown;
        if (input.staysDown) {
            pickUp(world, *world.pointer);
        }
    }
    if (input.pointer) {
        world.pointer = rounded(*input.pointer);
    }
    keepUnderPointer(world);
    if (input.letsGo) {
        letGo(world);
    }
}

void keepUnderPointer(World& world) {
    if (world.agents.contains(world.held)) {
        world.agents.at(world.held).jumpTo(world.clamped(world.pointer.value() + world.grip));
    }
}

} // namespace mimica::reference
