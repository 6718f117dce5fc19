#pragma once

#include "interpreter/firings.h"
#include "interpreter/program.h"

#include <unordered_map>

namespace mimica {

/// Where agents have gone whose rows have changed; nowhere, for those that are removed.
using Relocations = std::unordered_map<AgentId, std::optional<AgentRef>>;

/// Who leaves in a step, who becomes another class and who is born. These move rows, so they come after all writes.
class Turnover {
public:
    Turnover(const Program& program, const State& state) : mProgram(program), mState(state) {}

    /// An agent may be removed more than once, and a removal beats a change of class.
    void remove(AgentRef agent) { mRemovals.push_back(agent); }
    void transform(AgentRef agent, std::uint32_t becomes) { mTransformations.emplace_back(agent, becomes); }
    /// The newborn's values, at their defaults, for changing before the next call. A firing's newborns come in order.
    [[nodiscard]] std::span<double> bear(const Firing& creator, std::uint32_t table);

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

    using SlotPairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

    void sortRemovals();
    /// The old and the new slot of each attribute that outlasts a change of class.
    [[nodiscard]] const SlotPairs& keptSlots(std::uint32_t from, std::uint32_t to);
    /// Adds the agent to its new class; its old row is still to be removed.
    void appendAs(AgentRef agent, std::uint32_t becomes, State& state, std::uint64_t completed);

    const Program& mProgram;
    const State& mState;
    std::vector<AgentRef> mRemovals;
    std::vector<std::pair<AgentRef, std::uint32_t>> mTransformations;
    std::vector<Birth> mBirths;
    std::vector<double> mValues;
    Firing mLastCreator;
    std::map<std::pair<std::uint32_t, std::uint32_t>, SlotPairs> mKeptSlots;
    std::vector<double> mRow;
    std::vector<AgentRef> mSpareRemovals;
    std::vector<Birth> mSpareBirths;
};

} // namespace mimica
