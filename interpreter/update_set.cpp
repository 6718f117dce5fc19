#include "interpreter/update_set.h"

#include "asmobj/model/limits.h"
#include "interpreter/evaluator.h"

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
        rows.resize(mState.tables[agent.table].size(), none);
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
    mEntries = {{world}};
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
    return (write.setter != nullptr ? write.value : oldValue(entry.agent, write.slot)) + write.added;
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
        refuse(*write.adder, Problem::NotANumber, "AddRule");
    }
}

void UpdateSet::refuse(const Firing& firing, Problem problem, const std::string& detail) const {
    const Origin& origin = mProgram.origins[firing.origin];
    fail(problem,
         {std::to_string(firing.actor == 0 && firing.actorClass == 0 ? 0 : mState.step + 1),
          agentLabel(mProgram, firing.actorClass, firing.actor), origin.label, detail},
         origin.position, origin.id);
}

bool UpdateSet::survives(std::uint32_t index) const {
    return mEntries[index].remover == nullptr &&
           (mState.space.edges != Edges::Remove || mState.space.bounds().contains(destination(index)));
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
        if (Past* past = table.past(entry.agent.row); past != nullptr && past->moved != completed) {
            past->last = table.position(entry.agent.row);
            past->moved = completed;
        }
        table.moveTo(entry.agent.row, state.space.wrapped(destination(index)));
    }
}

void UpdateSet::transform(const Entry& entry, State& state, std::uint64_t completed) const {
    const std::vector<Variable>& had = mProgram.classes[entry.agent.table].attributes;
    const std::vector<Variable>& has = mProgram.classes[entry.becomes].attributes;
    std::vector<double> values = mProgram.code[entry.becomes].defaults;
    for (std::uint32_t now = 0; now < has.size(); ++now) {
        const auto was = findVariable(had, has[now].name);
        if (was && now != slot::image && typeOf(had[*was].initial) == typeOf(has[now].initial)) {
            values[now] = state.value(entry.agent, *was);
        }
    }
    Table& table = state.tables[entry.becomes];
    table.append(state.id(entry.agent), values);
    if (Past* past = table.past(table.size() - 1)) {
        *past = *state.tables[entry.agent.table].past(entry.agent.row);
        past->born = completed;
    }
}

void UpdateSet::giveBirth(std::uint32_t index, State& state, std::uint64_t completed) const {
    const Entry& entry = mEntries[index];
    std::vector<double> values = mProgram.code[entry.agent.table].defaults;
    for (std::uint32_t at = entry.firstWrite; at != none; at = mWrites[at].next) {
        values[mWrites[at].slot] = newValue(entry, mWrites[at]);
    }
    const Point position = state.space.wrapped(destination(index));
    values[slot::posX] = position.x;
    values[slot::posY] = position.y;
    values[slot::rotation] = normalAngle(values[slot::rotation]);
    state.tables[entry.agent.table].append(state.nextId++, values, completed);
}

void UpdateSet::applyTo(State& state, std::uint64_t completed) const {
    std::vector<std::uint32_t> changed{0};
    std::vector<std::uint32_t> born;
    std::vector<AgentRef> removed;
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
                born.push_back(index);
            }
        } else if (survives(index)) {
            changed.push_back(index);
        } else {
            removed.push_back(entry.agent);
        }
    }
    if (!born.empty() && mState.agentCount() - removed.size() + born.size() > limits::agents) {
        refuse(*mEntries[born.back()].creator, Problem::TooManyAgents, std::to_string(limits::agents));
    }

    for (const std::uint32_t index : changed) {
        applyWrites(index, state, completed);
        if (const Entry& entry = mEntries[index]; entry.transformer != nullptr) {
            transform(entry, state, completed);
            removed.push_back(entry.agent);
        }
    }
    // Later rows go first, so that no row still to be removed has moved.
    std::ranges::sort(removed, std::greater<>(), &AgentRef::row);
    for (const AgentRef agent : removed) {
        state.tables[agent.table].swapRemove(agent.row);
    }
    std::ranges::sort(born, {},
                      [this](std::uint32_t index) { return std::pair(mEntries[index].creator->actor, index); });
    for (const std::uint32_t index : born) {
        giveBirth(index, state, completed);
    }
}

} // namespace mimica
