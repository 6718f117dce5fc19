#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"

#include <unordered_map>

namespace mimica {

/// Where agents have gone whose rows have changed; nowhere, for those that are removed.
using Relocations = std::unordered_map<AgentId, std::optional<AgentRef>>;

/// Who leaves in a step, who becomes another class and who is born. These move rows, so they come after all writes.
class PopulationChanges {
public:
    PopulationChanges(const Program& program, const State& state) : mProgram(program), mState(state) {}

    /// An agent may be removed more than once, and a removal beats a change of class.
    void remove(AgentRef agent) { mRemovals.push_back(agent); }
    void transform(AgentRef agent, std::uint32_t becomes) { mTransformations.push_back({agent, becomes}); }
    /// Adds a newborn for each of some agents, all by the same rule. It returns their values, one newborn after
    /// another, at their defaults, for changing before the next call. The newborns of one firing must come in order.
    [[nodiscard]] std::span<double> bear(const Firing& rule, std::span<const AgentId> creators, std::uint32_t table);

    /// Comes after the calls above, and before any change to the state. It throws Failure.
    void close();
    /// Then it is empty again. `completed` is how many steps will be complete after this one.
    void applyTo(State& state, std::uint64_t completed, Relocations* relocations);

private:
    struct Birth {
        AgentId creator;
        std::uint32_t order;
        std::uint32_t table;
        /// Into mValues.
        std::size_t first;
    };

    struct Transformation {
        AgentRef agent;
        std::uint32_t becomes;
    };

    using SlotSources = std::vector<std::optional<std::uint32_t>>;

    void sortRemovals();
    /// By new slot, the old one of each attribute that outlasts a change of class.
    [[nodiscard]] const SlotSources& keptSlots(std::uint32_t from, std::uint32_t to);
    /// Adds agents of one class to another; their old rows are still to be removed.
    void appendAs(std::span<const Transformation> alike, State& state, std::uint64_t completed);
    void transformAll(State& state, std::uint64_t completed, Relocations* relocations);
    void removeAll(State& state, Relocations* relocations);
    void bearAll(State& state, std::uint64_t completed);

    const Program& mProgram;
    const State& mState;
    std::vector<AgentRef> mRemovals;
    std::vector<Transformation> mTransformations;
    std::vector<Birth> mBirths;
    std::vector<double> mValues;
    Firing mLastCreator;
    std::map<std::pair<std::uint32_t, std::uint32_t>, SlotSources> mKeptSlots;
    std::vector<AgentId> mIds;
    std::vector<std::uint32_t> mRows;
    std::vector<Transformation> mSpareTransformations;
    std::vector<AgentRef> mSpareRemovals;
    std::vector<Birth> mSpareBirths;
};

} // namespace mimica
