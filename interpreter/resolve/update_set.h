#pragma once

#include "interpreter/resolve/population_changes.h"

namespace mimica {

/// The changes accepted so far in one step. The changes of the latest firing can be rolled back.
class UpdateSet {
public:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// What is to happen to one location.
    struct Write {
        std::uint32_t slot = 0;
        /// The next write of the same entry.
        std::uint32_t next = none;
        /// The first firing to set the location, and the last to add to it.
        const Firing* setter = nullptr;
        const Firing* adder = nullptr;
        double value = 0;
        double added = 0;
    };

    /// What is to happen to one agent, one newborn or the world.
    struct Entry {
        AgentRef agent;
        std::uint32_t firstWrite = none;
        const Firing* creator = nullptr;
        const Firing* remover = nullptr;
        /// The last firing to change the agent's position.
        const Firing* mover = nullptr;
        /// The firing that changes the agent's class, and the new class.
        const Firing* transformer = nullptr;
        std::uint32_t becomes = 0;
        /// Whether the agent gets to its destination without passing what lies between.
        bool skipsPath = false;

        [[nodiscard]] std::uint32_t classAfter() const { return transformer != nullptr ? becomes : agent.table; }
    };

    UpdateSet(const Program& program, const State& state);

    [[nodiscard]] const Entry& entry(std::uint32_t index) const { return mEntries[index]; }
    /// The index of an existing agent's entry, or `none`.
    [[nodiscard]] std::uint32_t find(AgentRef agent) const;
    /// The index of an agent's entry, which is made if need be. A newborn always gets a new entry.
    [[nodiscard]] std::uint32_t open(AgentRef agent);
    [[nodiscard]] Entry& change(std::uint32_t index);
    [[nodiscard]] Write& change(std::uint32_t index, std::uint32_t slot);

    [[nodiscard]] double oldValue(AgentRef agent, std::uint32_t slot) const;
    /// Adds an amount to a value of one of an entry's slots.
    [[nodiscard]] static double sum(const Entry& entry, std::uint32_t slot, double value, double amount) {
        return entry.agent == world ? decimalSum(value, amount) : sumIn(slot, value, amount);
    }
    /// Where an entry's agent ends up with the changes so far, before any wrapping.
    [[nodiscard]] Point destination(std::uint32_t index) const;
    [[nodiscard]] const Variable& variableAt(AgentRef agent, std::uint32_t slot) const;

    /// These keep or undo every change since the last call of either.
    void commit();
    void rollBack();
    /// Forgets everything, at a cost that does not depend on the size of the state.
    void clear();

    /// Passes on the removals, changes of class and births. Throws Failure if a sum is too large to store.
    void close(PopulationChanges& populationChanges) const;
    /// Applies all other changes, to the state that the set was made for. `completed` is how many steps will be
    /// complete after this one.
    void write(State& state, std::uint64_t completed) const;

private:
    [[nodiscard]] double newValue(const Entry& entry, const Write& write) const;
    void requireRepresentable(const Entry& entry, const Write& write) const;
    void applyWrites(std::uint32_t index, State& state, std::uint64_t completed) const;
    void giveBirth(std::uint32_t index, PopulationChanges& populationChanges) const;
    [[nodiscard]] bool survives(std::uint32_t index) const;

    const Program& mProgram;
    const State& mState;
    /// The first entry is that of the world variables.
    std::vector<Entry> mEntries;
    std::vector<Write> mWrites;
    /// The entry of each agent, by table and row. A table's list is empty until one of its agents has an entry.
    std::vector<std::vector<std::uint32_t>> mEntryOfRow;
    std::vector<std::pair<std::uint32_t, Entry>> mEntryLog;
    std::vector<std::pair<std::uint32_t, Write>> mWriteLog;
};

} // namespace mimica
