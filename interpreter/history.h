#pragma once

#include "interpreter/step.h"
#include "interpreter/support/task.h"

#include <deque>

namespace mimica {

/// A state together with the program that it belongs to.
struct Moment {
    ProgramPtr program;
    State state;
};

/// The result of replaying one step with a trace and a watch, in order to explain it.
struct Replay {
    ProgramPtr program;
    State before;
    Trace trace;
    Watch watch;
};

/// Takes a step on a copy of `before` and watches one agent. If `watched` is 0, all agents are traced.
[[nodiscard]] Result<Replay> replayStep(Moment before, const Input& input, const Chance& chance, AgentId watched,
                                        const std::function<bool()>& isCancelled = {});

/// A snapshot and the inputs of the steps after it. A recording is cheap to make and can be played on another thread.
struct Recording {
    Moment start;
    std::vector<Input> inputs;
    std::uint64_t seed = 1;

    /// Plays all the inputs and returns the final moment. Here and in replay(), `isCancelled` works as in StepOptions;
    /// once it has returned true, the result is meaningless.
    [[nodiscard]] Moment end(const std::function<bool()>& isCancelled = {}) const {
        return after(inputs.size(), isCancelled);
    }
    /// Replays the last step, watching one agent. There must be at least one input.
    [[nodiscard]] Result<Replay> replay(AgentId watched, const std::function<bool()>& isCancelled = {}) const;

private:
    [[nodiscard]] Moment after(std::size_t steps, const std::function<bool()>& isCancelled) const;
};

/// The steps of a run so far, stored as occasional snapshots and the inputs between them. The oldest steps are dropped
/// when the memory budget is exceeded.
class History {
public:
    /// The least number of steps between two snapshots. From `crowd` agents on, a snapshot costs as much as several
    /// steps, so the larger interval applies.
    static constexpr std::size_t stepsPerSnapshot = 16;
    static constexpr std::size_t stepsPerSnapshotOfCrowd = 64;
    static constexpr std::size_t crowd = 5000;
    static constexpr std::size_t defaultBytes = std::size_t{64} << 20U;

    /// The history keeps two snapshots even beyond its budget, so that the last step can always be replayed.
    History(Moment start, std::uint64_t seed, std::size_t budgetBytes = defaultBytes);

    [[nodiscard]] std::uint64_t first() const { return mSegments.front().start.state.step; }
    [[nodiscard]] std::uint64_t last() const { return mSegments.back().end(); }
    /// The memory in use, estimated from the sizes of the snapshots.
    [[nodiscard]] std::size_t bytes() const { return mBytes; }

    /// Records the step that led to `after`. Any steps that were recorded from that step on are forgotten.
    void record(const Input& input, const State& after) { recordAll({&input, 1}, after); }
    void recordAll(std::span<const Input> inputs, const State& after);
    /// Continues the run from `now`, which has an edited program. Later steps are forgotten.
    void amend(Moment now);

    /// A recording that ends at `step`, which must be from first() to last().
    [[nodiscard]] Recording recordingTo(std::uint64_t step) const;
    [[nodiscard]] Moment at(std::uint64_t step) const { return recordingTo(step).end(); }
    /// Replays the run and passes `use` each moment from first() to last(), until `use` returns false.
    Task<> forEachMoment(std::function<Task<bool>(const Moment&)> use) const;
    /// A recording whose last step leads to `step`, which must be after first(). Use it for Recording::replay().
    [[nodiscard]] Recording recordingOf(std::uint64_t step) const;
    /// The recordings, oldest first, that together lead to `step` from about `steps` steps before it, or from first().
    [[nodiscard]] std::vector<Recording> recordingsOf(std::uint64_t step, std::uint64_t steps) const;
    [[nodiscard]] Result<Replay> replay(std::uint64_t step, AgentId watched) const {
        return recordingOf(step).replay(watched);
    }

private:
    /// A snapshot and the inputs of the steps up to the next snapshot.
    struct Segment {
        Moment start;
        std::vector<Input> inputs;
        std::size_t bytes = 0;

        [[nodiscard]] std::uint64_t end() const { return start.state.step + inputs.size(); }
    };

    [[nodiscard]] Recording cut(const Segment& segment, std::uint64_t step) const;
    [[nodiscard]] const Segment& segmentAt(std::uint64_t step) const;
    void forgetAfter(std::uint64_t step);
    void beginSegment(Moment start);

    std::uint64_t mSeed;
    std::size_t mBudget;
    std::size_t mBytes = 0;
    /// There is always at least one segment. Each begins where the previous one ends.
    std::deque<Segment> mSegments;
};

} // namespace mimica
