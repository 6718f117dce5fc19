#pragma once

#include "interpreter/step.h"

#include <deque>

namespace mimica {

/// A state, with the program that it is a state of.
struct Moment {
    ProgramPtr program;
    State state;
};

/// One step, taken again in order to see into it.
struct Replay {
    ProgramPtr program;
    State before;
    Trace trace;
    Watch watch;
};

/// Takes a step on a copy of `before`, watching one agent.
[[nodiscard]] Result<Replay> replayStep(Moment before, const Input& input, const Chance& chance, AgentId watched);

/// The steps of a run so far: a snapshot now and then, and the input between. The oldest go when memory runs out.
class History {
public:
    static constexpr std::size_t stepsPerSnapshot = 16;
    static constexpr std::size_t defaultBytes = std::size_t{64} << 20U;

    /// Whatever the budget, it keeps two snapshots, so that the last step can always be taken again.
    History(Moment start, std::uint64_t seed, std::size_t budgetBytes = defaultBytes);

    [[nodiscard]] std::uint64_t first() const { return mStretches.front().start.state.step; }
    [[nodiscard]] std::uint64_t last() const { return mStretches.back().end(); }
    /// An estimate, from the sizes of the states.
    [[nodiscard]] std::size_t bytes() const { return mBytes; }

    /// Adds the step that has led to `after`. Any steps recorded from there on are forgotten.
    void record(const Input& input, const State& after);
    /// The run goes on from here under another program. Later steps are forgotten.
    void amend(Moment now);

    /// `step` must be from first() to last().
    [[nodiscard]] Moment at(std::uint64_t step) const;
    /// The step that led to `step`, which must be after first().
    [[nodiscard]] Result<Replay> replay(std::uint64_t step, AgentId watched) const;

private:
    struct Stretch {
        Moment start;
        std::vector<Input> inputs;
        std::size_t bytes = 0;

        [[nodiscard]] std::uint64_t end() const { return start.state.step + inputs.size(); }
    };

    [[nodiscard]] const Stretch& stretchAt(std::uint64_t step) const;
    void forgetAfter(std::uint64_t step);
    void beginStretch(Moment start);

    SeededChance mChance;
    std::size_t mBudget;
    std::size_t mBytes = 0;
    /// Never empty; each begins where the one before ends.
    std::deque<Stretch> mStretches;
};

} // namespace mimica
