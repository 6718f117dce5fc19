#include "interpreter/resolve/update_set.h"

#include "asmobj/support/limits.h"
#include "interpreter/resolve/firing_record.h"

#include <algorithm>

namespace mimica {

UpdateSet::UpdateSet(const Program& program, const State& state)
    : mProgram(program), mState(state), mEntries{{world}}, mEntryOfRow(state.tables.size()) {}

std::uint32_t UpdateSet::find(AgentRef agent) const {
    const std::vector<std::uint32_t>& rows = mEntryOfRow[agent.table];
    return agent.row < rows.size() ? rows[agent.row] : none;
}

std::uint32_t UpdateSet::open(AgentRef agent) {
    if (agent == world) {
        return 0;
    }
    const auto fresh = static_cast<std::uint32_t>(mEntries.size());
    if (!isNewborn(agent)) {
        std::vector<std::uint32_t>& rows = mEntryOfRow[agent.table];
        if (agent.row >= rows.size()) {
            rows.resize(mState.tables[agent.table].size(), none);
        }
        if (rows[agent.row] != none) {
            return rows[agent.row];
        }
        rows[agent.row] = fresh;
    }
    mEntries.push_back({agent});
    return fresh;
}

UpdateSet::Entry& UpdateSet::change(std::uint32_t index) {
    mEntryLog.emplace_back(index, mEntries[index]);
    return mEntries[index];
}

UpdateSet::Write& UpdateSet::change(std::uint32_t index, std::uint32_t slot) {
    std::uint32_t at = mEntries[index].firstWrite;
    while (at != none && mWrites[at].slot != slot) {
        at = mWrites[at].next;
    }
    if (at == none) {
        at = static_cast<std::uint32_t>(mWrites.size());
        mWrites.push_back({slot, std::exchange(change(index).firstWrite, at)});
    }
    mWriteLog.emplace_back(at, mWrites[at]);
    return mWrites[at];
}

void UpdateSet::commit() {
    mEntryLog.clear();
    mWriteLog.clear();
}

void UpdateSet::rollBack() {
    for (; !mEntryLog.empty(); mEntryLog.pop_back()) {
        mEntries[mEntryLog.back().first] = mEntryLog.back().second;
    }
    for (; !mWriteLog.empty(); mWriteLog.pop_back()) {
        mWrites[mWriteLog.back().first] = mWriteLog.back().second;
    }
}

void UpdateSet::clear() {
    for (const Entry& entry : mEntries) {
        if (entry.agent != world && !isNewborn(entry.agent)) {
            mEntryOfRow[entry.agent.table][entry.agent.row] = none;
        }
    }
    mEntries.assign(1, {world});
    mWrites.clear();
}

double UpdateSet::oldValue(AgentRef agent, std::uint32_t slot) const {
    if (agent == world) {
        return mState.worldValues[slot];
    }
    return isNewborn(agent) ? mProgram.code[agent.table].defaults[slot] : mState.value(agent, slot);
}

const Variable& UpdateSet::variableAt(AgentRef agent, std::uint32_t slot) const {
    return agent == world ? mProgram.environment.variables[slot] : mProgram.classes[agent.table].attributes[slot];
}

double UpdateSet::newValue(const Entry& entry, const Write& write) const {
    return sum(entry, write.slot, write.setter != nullptr ? write.value : oldValue(entry.agent, write.slot),
               write.added);
}

Point UpdateSet::destination(std::uint32_t index) const {
    const Entry& entry = mEntries[index];
    Point position{oldValue(entry.agent, slot::posX), oldValue(entry.agent, slot::posY)};
    for (std::uint32_t at = entry.firstWrite; at != none; at = mWrites[at].next) {
        if (mWrites[at].slot <= slot::posY) {
            (mWrites[at].slot == slot::posX ? position.x : position.y) = newValue(entry, mWrites[at]);
        }
    }
    return position;
}

void UpdateSet::requireRepresentable(const Entry& entry, const Write& write) const {
    const bool whole = typeOf(variableAt(entry.agent, write.slot).initial) == ValueType::Integer;
    if (!(std::abs(newValue(entry, write)) <= (whole ? limits::wholeNumber : std::numeric_limits<double>::max()))) {
        refuseFiring(mProgram, mState, *write.adder, Problem::NotANumber, "AddRule");
    }
}

bool UpdateSet::survives(std::uint32_t index) const {
    const Edges edges = mState.space.edges;
    const bool edgeRemoves =
        edges == Edges::Remove ||
        (edges == Edges::Wrap && mProgram.classes[mEntries[index].classAfter()].lifetime.leavesAtEdge);
    return mEntries[index].remover == nullptr && (!edgeRemoves || mState.space.bounds().contains(destination(index)));
}

void UpdateSet::applyWrites(std::uint32_t index, State& state, std::uint64_t completed) const {
    const Entry& entry = mEntries[index];
    for (std::uint32_t at = entry.firstWrite; at != none; at = mWrites[at].next) {
        const Write& write = mWrites[at];
        const double value = newValue(entry, write);
        if (entry.agent == world) {
            state.worldValues[write.slot] = value;
        } else if (write.slot > slot::posY) {
            state.tables[entry.agent.table].set(entry.agent.row, write.slot,
                                                write.slot == slot::rotation ? normalAngle(value) : value);
        }
    }
    if (entry.mover != nullptr) {
        Table& table = state.tables[entry.agent.table];
        const Point arrival = state.space.wrapped(destination(index));
        if (Past* past = table.past(entry.agent.row)) {
            past->leave(table.position(entry.agent.row), completed);
            past->last = entry.skipsPath ? arrival : past->last;
        }
        table.moveTo(entry.agent.row, arrival);
    }
}

void UpdateSet::giveBirth(std::uint32_t index, PopulationChanges& populationChanges) const {
    const Entry& entry = mEntries[index];
    const std::span<double> values =
        populationChanges.addBirths(*entry.creator, {&entry.creator->actor, 1}, entry.agent.table);
    for (std::uint32_t at = entry.firstWrite; at != none; at = mWrites[at].next) {
        if (const Write& write = mWrites[at]; write.setter == nullptr && std::isnan(values[write.slot])) {
            populationChanges.addToStart(write.slot, write.added);
        } else {
            values[write.slot] = newValue(entry, write);
        }
    }
    const Point position = mState.space.wrapped(destination(index));
    values[slot::posX] = position.x;
    values[slot::posY] = position.y;
    values[slot::rotation] = normalAngle(values[slot::rotation]);
}

void UpdateSet::close(PopulationChanges& populationChanges) const {
    for (std::uint32_t index = 0; index < mEntries.size(); ++index) {
        const Entry& entry = mEntries[index];
        for (std::uint32_t at = entry.firstWrite; at != none; at = mWrites[at].next) {
            if (mWrites[at].adder != nullptr) {
                requireRepresentable(entry, mWrites[at]);
            }
        }
        if (entry.agent == world) {
            continue;
        }
        if (isNewborn(entry.agent)) {
            if (entry.creator != nullptr && survives(index)) {
                giveBirth(index, populationChanges);
            }
        } else if (!survives(index)) {
            populationChanges.remove(entry.agent);
        } else if (entry.transformer != nullptr) {
            populationChanges.transform(entry.agent, entry.becomes);
        }
    }
}

void UpdateSet::write(State& state, std::uint64_t completed) const {
    for (std::uint32_t index = 0; index < mEntries.size(); ++index) {
        if (!isNewborn(mEntries[index].agent)) {
            applyWrites(index, state, completed);
        }
    }
}

} // namespace mimica
