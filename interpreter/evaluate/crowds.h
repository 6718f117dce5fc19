#pragma once

#include "interpreter/evaluate/crowd_map.h"
#include "interpreter/evaluate/roster.h"
#include "interpreter/support/lazy.h"

namespace mimica {

/// The Roster and the CrowdMap of each class, for one phase of a step. Each is filled when a search first needs it, on
/// any thread. The state must not change while they are used.
class Crowds {
public:
    /// The crowds that an Evaluator of the same state uses, if it is made on this thread. Without them it lists every
    /// candidate of a search.
    static inline thread_local const Crowds* offered = nullptr;

    /// Forgets the last phase, but keeps the memory.
    void begin(const Program& program, const State& state) {
        mProgram = &program;
        mState = &state;
        mRosters.resize(program.code.size());
        mMaps.resize(program.code.size());
        std::ranges::for_each(mRosters, &Lazy<Roster>::outdate);
        std::ranges::for_each(mMaps, &Lazy<CrowdMap>::outdate);
    }

    [[nodiscard]] bool isOf(const State& state) const { return mState == &state; }

    [[nodiscard]] const Roster& roster(std::uint32_t type) const {
        return mRosters[type].get([&](Roster& roster) { roster.fill(mProgram->classes[type].family, *mState); });
    }

    /// Null if the map is not usable.
    [[nodiscard]] const CrowdMap* map(std::uint32_t type) const {
        const CrowdMap& filled =
            mMaps[type].get([&](CrowdMap& map) { map.fill(mProgram->classes[type].family, *mState); });
        return filled.isUsable() ? &filled : nullptr;
    }

private:
    const Program* mProgram = nullptr;
    const State* mState = nullptr;
    std::vector<Lazy<Roster>> mRosters;
    std::vector<Lazy<CrowdMap>> mMaps;
};

} // namespace mimica
