#pragma once

#include "interpreter/resolve/arbiter.h"
#include "interpreter/resolve/step_options.h"

namespace mimica {

/// Puts firings before the arbiter in their order, and tells a step's caller what became of them.
class FiringQueue {
public:
    FiringQueue(const Program& program, const State& state, Arbiter& arbiter)
        : mProgram(program), mState(state), mArbiter(arbiter) {}

    /// `options` must last for the step.
    void beginStep(const StepOptions& options);
    /// Offers firings at once, in the order that they are in.
    void offer(const Proposals& proposals);
    /// Lists firings for offerByRank(). They must not change until they are applied.
    void list(const Proposals& proposals, const Chance& chance);
    void offerByRank(const Chance& chance);
    /// For the activity: a firing of this rule has been taken, or where `actor` is nothing, dropped.
    void note(std::uint32_t origin, std::optional<AgentId> actor);

private:
    struct Ticket {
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
    std::vector<Ticket> mTickets;
    std::vector<Ticket> mSpareTickets;
    /// By origin, whether the activity has it already.
    std::vector<bool> mNoted;
};

} // namespace mimica
