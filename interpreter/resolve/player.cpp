#include "interpreter/resolve/player.h"

#include "asmobj/support/trimmed.h"
#include "interpreter/builtins/bodies.h"

#include <algorithm>
#include <tuple>

namespace mimica {
namespace {

/// The frontmost character at a point that can be dragged.
std::optional<AgentRef> draggableAt(const Program& program, const State& state, Point point) {
    const auto depthOf = [&](AgentRef agent) {
        return std::tuple(program.classes[agent.table].body.layer, program.code[agent.table].hasRules(),
                          state.id(agent));
    };
    std::optional<AgentRef> front;
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        for (AgentRef agent{type, 0}; program.classes[type].body.draggable && agent.row < state.tables[type].size();
             ++agent.row) {
            if (coversPoint(program.classes, state, agent, point) && (!front || depthOf(agent) > depthOf(*front))) {
                front = agent;
            }
        }
    }
    return front;
}

Point onLattice(Point point) {
    return {quantised(point.x), quantised(point.y)};
}

} // namespace

void carryHeld(State& state) {
    const std::optional<AgentRef> held = state.pointer.held == 0 ? std::nullopt : state.find(state.pointer.held);
    if (!held) {
        return;
    }
    // The character passes over everybody, solids too, and touches nobody on its way.
    Table& table = state.tables[held->table];
    const Point place = state.space.nearestInside(state.pointer.place.value_or(Point{}) + state.pointer.grip);
    if (Past* past = table.past(held->row)) {
        past->last = place;
    }
    table.moveTo(held->row, place);
}

void followPointer(const Program& program, State& state, const Input& input) {
    Pointer& pointer = state.pointer;
    if (!input.clicks.empty()) {
        const Point place = onLattice(input.clicks.back());
        const std::optional<AgentRef> picked = input.staysDown ? draggableAt(program, state, place) : std::nullopt;
        // A new click means that the button came up after the last one.
        pointer = {place, input.staysDown, picked ? state.id(*picked) : 0,
                   picked ? state.position(*picked) - place : Point{}, pointer.held};
    }
    if (input.pointer) {
        pointer.place = onLattice(*input.pointer);
    }
    carryHeld(state);
    if (input.letsGo) {
        pointer = {.place = pointer.place, .dropped = pointer.held != 0 ? pointer.held : pointer.dropped};
    }
}

std::optional<Value> answerAs(ValueType type, std::string_view answer) {
    std::string text(trimmed(answer));
    if (isNumeric(type)) {
        std::ranges::replace(text, ',', '.');
    }
    return parseValue(text, type);
}

void takeAnswer(const Program& program, State& state, const Input& input) {
    if (!input.answer || state.questions.empty()) {
        return;
    }
    const std::uint32_t variable = state.questions.front().variable;
    if (const std::optional<Value> value =
            answerAs(typeOf(program.environment.variables[variable].initial), *input.answer)) {
        state.worldValues[variable] = state.texts->encode(*value);
        state.answered = variable;
        state.questions.erase(state.questions.begin());
    }
}

} // namespace mimica
