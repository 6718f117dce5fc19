#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"
#include "interpreter/support/chance.h"

#include <unordered_map>

namespace mimica {

/// The new places of agents whose rows have changed. A removed agent maps to std::nullopt.
using Relocations = std::unordered_map<AgentId, std::optional<AgentRef>>;

/// The removals, changes of class and births of one step. They move rows, so they are applied after all writes.
class PopulationChanges {
public:
    PopulationChanges(const Program& program, const State& state) : mProgram(program), mState(state) {}

    /// An agent may be removed more than once, and a removal beats a change of class.
    void remove(AgentRef agent) { mRemovals.push_back(agent); }
    void transform(AgentRef agent, std::uint32_t becomes) { mTransformations.push_back({agent, becomes}); }
    /// Adds one newborn for each creator, all made by the same rule. Returns their default values, one newborn after
    /// another, which the caller may change until the next call. The newborns of one firing must be added in order.
    [[nodiscard]] std::span<double> addBirths(const Firing& rule, std::span<const AgentId> creators,
                                              std::uint32_t table);

    /// Adds to a value of the latest newborn, once its starting value has been worked out.
    void addToStart(std::uint32_t slot, double amount) { mAdditions.push_back({mBirths.back().first, slot, amount}); }

    /// Checks the limit on agents. Call it after the functions above and before the state changes. Throws Failure.
    void close();
    /// Applies and forgets the changes. `completed` is how many steps will be complete after this one.
    /// Throws Failure if a starting value cannot be worked out.
    void applyTo(State& state, const Chance& chance, std::uint64_t completed, Relocations* relocations);

private:
    struct Birth {
        AgentId creator;
        std::uint32_t order;
        std::uint32_t table;
        /// The index of the newborn's first value in mValues.
        std::size_t first;
    };

    struct Addition {
        /// Birth::first of the newborn.
        std::size_t first;
        std::uint32_t slot;
        double amount;
    };
    struct Transformation {
        AgentRef agent;
        std::uint32_t becomes;
    };

    using SlotSources = std::vector<std::optional<std::uint32_t>>;

    void sortRemovals();
    /// For each slot of the class `to`, the slot of `from` whose value it keeps in a change of class, if any.
    [[nodiscard]] const SlotSources& keptSlots(std::uint32_t from, std::uint32_t to);
    /// Appends agents of one class to the table of their new class. Their old rows are removed later.
    void appendAs(std::span<const Transformation> alike, State& state, std::uint64_t completed);
    void transformAll(State& state, const Chance& chance, std::uint64_t completed, Relocations* relocations);
    void removeAll(State& state, Relocations* relocations);
    void applyBirths(State& state, const Chance& chance, std::uint64_t completed);

    const Program& mProgram;
    const State& mState;
    std::vector<AgentRef> mRemovals;
    std::vector<Transformation> mTransformations;
    std::vector<Birth> mBirths;
    std::vector<double> mValues;
    std::vector<Addition> mAdditions;
    Firing mLastCreator;
    std::map<std::pair<std::uint32_t, std::uint32_t>, SlotSources> mKeptSlots;
    std::vector<AgentId> mIds;
    std::vector<std::uint32_t> mRows;
    std::vector<Transformation> mSpareTransformations;
    std::vector<AgentRef> mSpareRemovals;
    std::vector<Birth> mSpareBirths;
};

} // namespace mimica
