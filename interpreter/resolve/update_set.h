#pragma once

#include "interpreter/resolve/population_changes.h"

namespace mimica {

/// The changes of one step that have been accepted so far, with the means to take the latest firing's back.
class UpdateSet {
public:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// What is to happen to one location.
    struct Write {
        std::uint32_t slot = 0;
        /// The next write of the same entry.
        std::uint32_t next = none;
        /// The first firing to set it, and the last to add to it.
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
        /// The last firing to change its position.
        const Firing* mover = nullptr;
        /// The firing that makes it another class, and that class.
        const Firing* transformer = nullptr;
        std::uint32_t becomes = 0;

        [[nodiscard]] std::uint32_t classAfter() const { return transformer != nullptr ? becomes : agent.table; }
    };

    UpdateSet(const Program& program, const State& state);

    [[nodiscard]] const Entry& entry(std::uint32_t index) const { return mEntries[index]; }
    /// The index of an existing agent's entry, or `none`.
    [[nodiscard]] std::uint32_t find(AgentRef agent) const;
    /// The index of an entry, made if need be; a newborn's is always a new one.
    [[nodiscard]] std::uint32_t open(AgentRef agent);
    [[nodiscard]] Entry& change(std::uint32_t index);
    [[nodiscard]] Write& change(std::uint32_t index, std::uint32_t slot);

    [[nodiscard]] double oldValue(AgentRef agent, std::uint32_t slot) const;
    /// Where an entry's agent ends up with the changes so far, before any wrapping.
    [[nodiscard]] Point destination(std::uint32_t index) const;
    [[nodiscard]] const Variable& variableAt(AgentRef agent, std::uint32_t slot) const;

    /// Keeps, or takes back, every change since the last call of either.
    void commit();
    void rollBack();
    /// Forgets everything, at a cost that does not depend on the size of the state.
    void clear();

    /// Hands over its removals, changes of class and births. It throws Failure for a sum that cannot be stored.
    void close(PopulationChanges& turnover) const;
    /// Makes all other changes to the state it was made for. `completed` is how many steps will be complete after this.
    void write(State& state, std::uint64_t completed) const;

private:
    [[nodiscard]] double newValue(const Entry& entry, const Write& write) const;
    void requireRepresentable(const Entry& entry, const Write& write) const;
    void applyWrites(std::uint32_t index, State& state, std::uint64_t completed) const;
    void giveBirth(std::uint32_t index, PopulationChanges& turnover) const;
    [[nodiscard]] bool survives(std::uint32_t index) const;

    const Program& mProgram;
    const State& mState;
    /// The world's is the first.
    std::vector<Entry> mEntries;
    std::vector<Write> mWrites;
    /// By table and row; a table's list is empty until one of its agents has an entry.
    std::vector<std::vector<std::uint32_t>> mEntryOfRow;
    std::vector<std::pair<std::uint32_t, Entry>> mEntryLog;
    std::vector<std::pair<std::uint32_t, Write>> mWriteLog;
};

} // namespace mimica
