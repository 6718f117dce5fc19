#include "stage/render/tween.h"

#include <algorithm>
#include <unordered_map>

namespace mimica {
namespace {

bool isLinked(const Program& program, const Variable& variable) {
    return !variable.holdsCharacter &&
           std::ranges::count(program.environment.dashboard.links, variable.id, &LookLink::variable) > 0;
}

/// Whether a value is written out on a character, where numbers between two steps would mislead.
bool isWrittenOut(const Program& program, const Variable& variable) {
    return std::ranges::any_of(program.environment.dashboard.links, [&](const LookLink& link) {
        return link.variable == variable.id && link.aspect == LookLink::Aspect::Number;
    });
}

/// Moves each agent's position, rotation and `slots` by `share` of the way to its values in `other`.
void blend(Table& table, const Table& other, const Space& space, std::span<const std::uint32_t> slots, double share) {
    const bool areAligned = std::ranges::equal(table.ids(), other.ids());
    std::unordered_map<AgentId, std::uint32_t> rows;
    for (std::uint32_t row = 0; !areAligned && row < other.size(); ++row) {
        rows.emplace(other.id(row), row);
    }
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        if (!areAligned && !rows.contains(table.id(row))) {
            continue;
        }
        const std::uint32_t same = areAligned ? row : rows[table.id(row)];
        const Point way = space.offset(table.position(row), other.position(same));
        if (isJump(way, space)) {
            continue;
        }
        if (way != Point{}) {
            table.moveTo(row, space.wrapped(table.position(row) + way * share));
        }
        const double rotation = table.value(row, slot::rotation);
        if (const double turn = signedAngle(other.value(same, slot::rotation) - rotation); turn != 0) {
            // A turn of exactly 180 degrees must go the same way round whichever of the two states it is blended from.
            const double signedTurn = turn == 180 && rotation >= 180 ? -turn : turn;
            table.set(row, slot::rotation, normalAngle(rotation + signedTurn * share));
        }
        for (const std::uint32_t slot : slots) {
            table.set(row, slot, std::lerp(table.value(row, slot), other.value(same, slot), share));
        }
    }
}

} // namespace

bool isJump(Point way, const Space& space) {
    constexpr double mostCells = 4;
    return std::max(std::abs(way.x), std::abs(way.y)) > mostCells * space.grid;
}

std::vector<std::uint32_t> visibleSlots(const Program& program, std::uint32_t type) {
    const ClassInfo& info = program.classes[type];
    std::vector<std::uint32_t> slots;
    for (std::uint32_t index = slot::firstOwn; index < info.attributes.size(); ++index) {
        const Variable& attribute = info.attributes[index];
        if (attribute.id != Id::None && (isLinked(program, attribute) ||
                                         (info.lens && std::ranges::count(info.lens->attributes, attribute.id) > 0))) {
            slots.push_back(index);
        }
    }
    return slots;
}

State tween(const Program& program, const State& before, const State& after, double share) {
    const bool isEarly = share < 0.5;
    State state = isEarly ? before : after;
    const State& other = isEarly ? after : before;
    const double part = isEarly ? share : 1 - share;
    if (part <= 0 || before.sceneStart != after.sceneStart) {
        return state;
    }
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        std::vector<std::uint32_t> slots = visibleSlots(program, type);
        std::erase_if(slots, [&](std::uint32_t slot) {
            const Variable& attribute = program.classes[type].attributes[slot];
            return !isNumeric(typeOf(attribute.initial)) || isWrittenOut(program, attribute);
        });
        for (const std::optional<std::uint32_t>& own :
             {program.classes[type].looks.size, program.classes[type].looks.opacity}) {
            if (own && std::ranges::count(slots, *own) == 0) {
                slots.push_back(*own);
            }
        }
        blend(state.tables[type], other.tables[type], state.space, slots, part);
    }
    for (std::size_t index = 0; index < state.worldValues.size(); ++index) {
        const Variable& variable = program.environment.variables[index];
        if (isNumeric(typeOf(variable.initial)) && !variable.shown && isLinked(program, variable) &&
            !isWrittenOut(program, variable)) {
            state.worldValues[index] = std::lerp(state.worldValues[index], other.worldValues[index], part);
        }
    }
    return state;
}

} // namespace mimica
