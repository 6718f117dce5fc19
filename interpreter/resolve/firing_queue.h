#pragma once

#include "interpreter/resolve/arbiter.h"
#include "interpreter/resolve/step_options.h"

namespace mimica {

/// Offers firings to the arbiter in order of rank, and reports the verdicts in the step's trace and activity.
class FiringQueue {
public:
    FiringQueue(const Program& program, const State& state, Arbiter& arbiter)
        : mProgram(program), mState(state), mArbiter(arbiter) {}

    /// `options` must stay alive until the step ends.
    void beginStep(const StepOptions& options);
    /// Offers firings immediately, in their given order.
    void offer(const Proposals& proposals);
    /// Queues firings for offerByRank(). The proposals must not change until they have been applied.
    void list(const Proposals& proposals, const Chance& chance);
    void offerByRank(const Chance& chance);
    /// Notes in the step's Activity that a firing of a rule was taken for `actor`, or dropped if that is std::nullopt.
    void note(std::uint32_t origin, std::optional<AgentId> actor);

private:
    struct QueuedFiring {
        double rank;
        const Firing* firing;
        const Effect* effects;
    };

    void rankRivals(const Chance& chance);
    void offer(const Firing& firing, std::span<const Effect> effects);

    const Program& mProgram;
    const State& mState;
    Arbiter& mArbiter;
    const StepOptions* mOptions = nullptr;
    std::vector<QueuedFiring> mQueue;
    std::vector<QueuedFiring> mSortBuffer;
    /// For each origin, whether it is in Activity::fired already.
    std::vector<bool> mNoted;
};

} // namespace mimica
