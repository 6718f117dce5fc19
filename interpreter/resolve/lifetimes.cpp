#include "interpreter/resolve/lifetimes.h"

#include <algorithm>
#include <numeric>

namespace mimica {
namespace {

void copyRow(const Table& from, std::uint32_t row, Table& to, std::uint64_t born) {
    const AgentId id = from.id(row);
    to.appendAll({&id, 1}, born,
                 [&](std::uint32_t slot, std::span<double> column) { column[0] = from.value(row, slot); });
}

/// The rows that pass a test, in descending order.
template <typename Test>
std::vector<std::uint32_t> rowsOf(const Table& table, const Test& test) {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = table.size(); row-- > 0;) {
        if (test(row)) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<std::uint32_t> rowsById(const Table& table) {
    std::vector<std::uint32_t> rows(table.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::sort(rows, {}, [&](std::uint32_t row) { return table.id(row); });
    return rows;
}

bool isToldAsClass(const State& state, const ClassInfo& type, std::string_view signal) {
    return std::ranges::any_of(type.ancestry, [&](std::uint32_t ancestor) {
        return state.messages.contains({std::string(signal), 0, ancestor});
    });
}

bool addDueAgents(const ClassInfo& type, std::uint32_t index, State& state) {
    const Lifetime& life = type.lifetime;
    Table& waiting = state.offstage[index];
    const auto delay = static_cast<std::uint32_t>(std::ranges::find(type.attributes, life.delay, &Variable::id) -
                                                  type.attributes.begin());
    const bool isCalled = life.appears.when == Cue::When::Signal && isToldAsClass(state, type, startSignal);
    const auto elapsed = static_cast<double>(state.step - state.sceneStart);
    const std::vector<std::uint32_t> due = rowsOf(waiting, [&](std::uint32_t row) {
        return life.appears.when == Cue::When::Signal
                   ? isCalled
                   : elapsed >= life.appears.steps + (life.delay == Id::None ? 0 : waiting.value(row, delay));
    });
    for (const std::uint32_t row : due) {
        copyRow(waiting, row, state.tables[index], state.step);
    }
    if (!due.empty()) {
        waiting.remove(due);
    }
    return !due.empty();
}

bool removeDueAgents(const ClassInfo& type, std::uint32_t index, State& state) {
    const Cue& leaves = type.lifetime.leaves;
    const Table& table = state.tables[index];
    const bool areAllTold = isToldAsClass(state, type, stopSignal);
    const std::vector<std::uint32_t> due = rowsOf(table, [&](std::uint32_t row) {
        return leaves.when == Cue::When::Steps
                   ? state.step - table.past(row)->born >= static_cast<std::uint64_t>(leaves.steps)
                   : areAllTold || state.messages.contains({std::string(stopSignal), table.id(row)});
    });
    if (!due.empty()) {
        state.tables[index].remove(due);
    }
    return !due.empty();
}

/// Removes the agents that are outside the scene, except those that have only just moved out.
bool removeAgentsOutside(std::uint32_t index, State& state) {
    const Table& table = state.tables[index];
    const Box scene = state.space.bounds();
    const std::vector<std::uint32_t> gone = rowsOf(table, [&](std::uint32_t row) {
        return !scene.contains(table.position(row)) && !scene.contains(table.cameFrom(row, state.step));
    });
    if (!gone.empty()) {
        state.tables[index].remove(gone);
    }
    return !gone.empty();
}

/// Carries the agents in `lasting` into a new scene, and returns them in `empty`. In order of id, each takes the
/// position and rotation of an agent in `marks`, the new scene's own of that class, which is removed.
Table carried(const Table& lasting, Table& marks, Table empty, const Space& space) {
    const std::vector<std::uint32_t> places = rowsById(marks);
    std::vector<std::uint32_t> taken;
    for (const std::uint32_t row : rowsById(lasting)) {
        const std::uint32_t now = empty.size();
        Point position = lasting.position(row);
        double rotation = lasting.value(row, slot::rotation);
        if (now < places.size()) {
            taken.push_back(places[now]);
            position = marks.position(places[now]);
            rotation = marks.value(places[now], slot::rotation);
        } else {
            position = space.nearestInside(position);
        }
        const std::array pose{position.x, position.y, rotation};
        const AgentId id = lasting.id(row);
        empty.appendAll({&id, 1}, lasting.keepsPast() ? lasting.past(row)->born : 0,
                        [&](std::uint32_t slot, std::span<double> column) {
                            column[0] = slot < pose.size() ? pose.at(slot) : lasting.value(row, slot);
                        });
    }
    std::ranges::sort(taken, std::greater());
    if (!taken.empty()) {
        marks.remove(taken);
    }
    return empty;
}

} // namespace

void beginLifetimes(const Program& program, State& state, const State* earlier) {
    if (!program.hasLifetimes) {
        return;
    }
    state.offstage = emptyTables(program, state.space);
    for (std::uint32_t index = 0; index < program.classes.size(); ++index) {
        const ClassInfo& type = program.classes[index];
        // All characters that the scene placed start offstage. Those that need no cue are brought on at once.
        std::swap(state.tables[index], state.offstage[index]);
        if (earlier != nullptr && type.lifetime.lasts) {
            state.tables[index] =
                carried(earlier->tables[index], state.offstage[index], state.tables[index], state.space);
        }
        if (type.lifetime == Lifetime()) {
            std::swap(state.tables[index], state.offstage[index]);
        } else {
            addDueAgents(type, index, state);
        }
    }
}

void bringTravellers(State& state, const State& earlier, std::span<const Traveller> travellers) {
    std::map<AgentId, Point> places;
    std::ranges::for_each(travellers, [&](const Traveller& one) { places.try_emplace(one.agent, one.place); });
    for (std::uint32_t index = 0; !places.empty() && index < state.tables.size(); ++index) {
        const Table& from = earlier.tables[index];
        Table& to = state.tables[index];
        const std::vector<std::uint32_t> going =
            rowsOf(from, [&](std::uint32_t row) { return places.contains(from.id(row)); });
        if (going.empty()) {
            continue;
        }
        // A traveller whose class lasts has been carried over already, to another place.
        to.remove(rowsOf(to, [&](std::uint32_t row) {
            return places.contains(to.id(row)) || (to.size() == 1 && to.id(row) >= earlier.nextId);
        }));
        for (const std::uint32_t row : going) {
            const AgentId id = from.id(row);
            const Point place = state.space.nearestInside(places.at(id));
            to.appendAll({&id, 1}, from.keepsPast() ? from.past(row)->born : 0,
                         [&](std::uint32_t slot, std::span<double> column) {
                             column[0] =
                                 slot <= slot::posY ? std::array{place.x, place.y}.at(slot) : from.value(row, slot);
                         });
        }
    }
}

bool passLifetimes(const Program& program, State& state) {
    bool changed = false;
    for (std::uint32_t index = 0; index < state.offstage.size(); ++index) {
        const ClassInfo& type = program.classes[index];
        changed = (type.lifetime.leaves.when != Cue::When::Open && removeDueAgents(type, index, state)) || changed;
        changed =
            (type.lifetime.leavesAtEdge && state.space.edges == Edges::Block && removeAgentsOutside(index, state)) ||
            changed;
        changed = (state.offstage[index].size() > 0 && addDueAgents(type, index, state)) || changed;
    }
    return changed;
}

State withOffstageAgents(State state) {
    for (std::uint32_t index = 0; index < state.offstage.size(); ++index) {
        for (std::uint32_t row = 0; row < state.offstage[index].size(); ++row) {
            copyRow(state.offstage[index], row, state.tables[index], state.step);
        }
    }
    state.offstage.clear();
    return state;
}

} // namespace mimica
