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

/// Takes a step on a copy of `before`, watching one agent; with none, it traces all.
[[nodiscard]] Result<Replay> replayStep(Moment before, const Input& input, const Chance& chance, AgentId watched,
                                        const std::function<bool()>& isCancelled = {});

/// A snapshot and the input that follows. It is cheap to make, and can be played on another thread.
struct Recording {
    Moment start;
    std::vector<Input> inputs;
    std::uint64_t seed = 1;

    /// For both, see StepOptions::isCancelled. Once that says so, the result means nothing.
    [[nodiscard]] Moment end(const std::function<bool()>& isCancelled = {}) const {
        return after(inputs.size(), isCancelled);
    }
    /// Of the last step, which there must be.
    [[nodiscard]] Result<Replay> replay(AgentId watched, const std::function<bool()>& isCancelled = {}) const;

private:
    [[nodiscard]] Moment after(std::size_t steps, const std::function<bool()>& isCancelled) const;
};

/// The steps of a run so far: a snapshot now and then, and the input between. The oldest go when memory runs out.
class History {
public:
    /// At least this many steps lie between two snapshots; for a crowd, whose snapshots cost several steps, more.
    static constexpr std::size_t stepsPerSnapshot = 16;
    static constexpr std::size_t stepsPerSnapshotOfCrowd = 64;
    static constexpr std::size_t crowd = 5000;
    static constexpr std::size_t defaultBytes = std::size_t{64} << 20U;

    /// Whatever the budget, it keeps two snapshots, so that the last step can always be taken again.
    History(Moment start, std::uint64_t seed, std::size_t budgetBytes = defaultBytes);

    [[nodiscard]] std::uint64_t first() const { return mStretches.front().start.state.step; }
    [[nodiscard]] std::uint64_t last() const { return mStretches.back().end(); }
    /// An estimate, from the sizes of the states.
    [[nodiscard]] std::size_t bytes() const { return mBytes; }

    /// Adds the step that has led to `after`. Any steps recorded from there on are forgotten.
    void record(const Input& input, const State& after) { recordAll({&input, 1}, after); }
    void recordAll(std::span<const Input> inputs, const State& after);
    /// The run goes on from here under another program. Later steps are forgotten.
    void amend(Moment now);

    /// `step` must be from first() to last().
    [[nodiscard]] Recording recordingTo(std::uint64_t step) const;
    [[nodiscard]] Moment at(std::uint64_t step) const { return recordingTo(step).end(); }
    /// Takes the run again, and passes `use` each moment from first() to last() until that returns false.
    void forEachMoment(const std::function<bool(const Moment&)>& use) const;
    /// One whose last step led to `step`, which must be after first().
    [[nodiscard]] Recording recordingOf(std::uint64_t step) const;
    [[nodiscard]] Result<Replay> replay(std::uint64_t step, AgentId watched) const {
        return recordingOf(step).replay(watched);
    }

private:
    struct Stretch {
        Moment start;
        std::vector<Input> inputs;
        std::size_t bytes = 0;

        [[nodiscard]] std::uint64_t end() const { return start.state.step + inputs.size(); }
    };

    [[nodiscard]] Recording cut(const Stretch& stretch, std::uint64_t step) const;
    [[nodiscard]] const Stretch& stretchAt(std::uint64_t step) const;
    void forgetAfter(std::uint64_t step);
    void beginStretch(Moment start);

    std::uint64_t mSeed;
    std::size_t mBudget;
    std::size_t mBytes = 0;
    /// Never empty; each begins where the one before ends.
    std::deque<Stretch> mStretches;
};

} // namespace mimica
