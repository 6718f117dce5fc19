#include "interpreter/history.h"

#include <algorithm>

namespace mimica {
namespace {

/// The memory of a snapshot, without the columns that it shares with the previous snapshot. `before` may be null.
std::size_t bytesOf(const Moment& moment, const Moment* before) {
    std::size_t bytes = 1024 + History::stepsPerSnapshot * sizeof(Input);
    for (std::size_t table = 0; table < moment.state.tables.size(); ++table) {
        const bool isKnown = before != nullptr && table < before->state.tables.size();
        bytes += moment.state.tables[table].bytesBeyond(isKnown ? &before->state.tables[table] : nullptr);
    }
    for (std::size_t layer = 0; layer < moment.state.cells.size(); ++layer) {
        const Column<double>& amounts = moment.state.cells[layer];
        const bool isKnown =
            before != nullptr && layer < before->state.cells.size() && amounts.isSharedWith(before->state.cells[layer]);
        bytes += isKnown ? 0 : amounts.values().size_bytes();
    }
    bytes += moment.state.trails.bytesBeyond(before != nullptr ? before->state.trails : Trails());
    for (const auto& [variable, values] : moment.state.earlier) {
        bytes += values.size() * sizeof(double);
    }
    return bytes;
}

} // namespace

Result<Replay> replayStep(Moment before, const Input& input, const Chance& chance, AgentId watched,
                          const std::function<bool()>& isCancelled) {
    Replay replay{.program = std::move(before.program), .before = before.state, .watch = {.agent = watched}};
    const StepOptions options{
        .trace = &replay.trace, .listsUpdates = true, .watch = &replay.watch, .isCancelled = isCancelled};
    return step(*replay.program, before.state, input, chance, options).map([&](std::size_t /*agents*/) {
        return std::move(replay);
    });
}

Moment Recording::after(std::size_t steps, const std::function<bool()>& isCancelled) const {
    Moment moment = start;
    const SeededChance chance(seed);
    const StepOptions options{.isCancelled = isCancelled};
    for (const Input& input : std::span(inputs).first(steps)) {
        if (isCancelled && isCancelled()) {
            break;
        }
        // The step succeeded once, and the same state, input and seed give the same result, so it cannot fail here.
        static_cast<void>(step(*moment.program, moment.state, input, chance, options));
    }
    return moment;
}

Result<Replay> Recording::replay(AgentId watched, const std::function<bool()>& isCancelled) const {
    return replayStep(after(inputs.size() - 1, isCancelled), inputs.back(), SeededChance(seed), watched, isCancelled);
}

History::History(Moment start, std::uint64_t seed, std::size_t budgetBytes) : mSeed(seed), mBudget(budgetBytes) {
    beginSegment(std::move(start));
}

void History::recordAll(std::span<const Input> inputs, const State& after) {
    forgetAfter(after.step - inputs.size());
    Segment& latest = mSegments.back();
    latest.inputs.insert(latest.inputs.end(), inputs.begin(), inputs.end());
    if (latest.inputs.size() >= (after.agentCount() < crowd ? stepsPerSnapshot : stepsPerSnapshotOfCrowd)) {
        beginSegment({latest.start.program, after});
    }
}

void History::amend(Moment now) {
    forgetAfter(now.state.step);
    if (mSegments.back().inputs.empty()) {
        mBytes -= mSegments.back().bytes;
        mSegments.pop_back();
    }
    beginSegment(std::move(now));
}

Recording History::cut(const Segment& segment, std::uint64_t step) const {
    const std::span<const Input> inputs = std::span(segment.inputs).first(step - segment.start.state.step);
    return {segment.start, {inputs.begin(), inputs.end()}, mSeed};
}

Recording History::recordingTo(std::uint64_t step) const {
    return cut(segmentAt(step), step);
}

Task<> History::forEachMoment(std::function<Task<bool>(const Moment&)> use) const {
    const SeededChance chance(mSeed);
    for (const Segment& segment : mSegments) {
        Moment moment = segment.start;
        for (const Input& input : segment.inputs) {
            const bool goesOn = co_await use(moment);
            if (!goesOn) {
                co_return;
            }
            co_await Pause();
            static_cast<void>(step(*moment.program, moment.state, input, chance));
        }
        if (&segment == &mSegments.back()) {
            co_await use(moment);
        }
    }
}

Recording History::recordingOf(std::uint64_t step) const {
    return cut(segmentAt(step - 1), step);
}

std::vector<Recording> History::recordingsOf(std::uint64_t step, std::uint64_t steps) const {
    std::vector<Recording> recordings;
    for (std::uint64_t end = step; end > first() && step - end < steps; end = recordings.front().start.state.step) {
        recordings.insert(recordings.begin(), recordingOf(end));
    }
    return recordings;
}

const History::Segment& History::segmentAt(std::uint64_t step) const {
    return *std::prev(
        std::ranges::upper_bound(mSegments, step, {}, [](const Segment& one) { return one.start.state.step; }));
}

void History::forgetAfter(std::uint64_t step) {
    for (; mSegments.back().start.state.step > step; mSegments.pop_back()) {
        mBytes -= mSegments.back().bytes;
    }
    mSegments.back().inputs.resize(step - mSegments.back().start.state.step);
}

void History::beginSegment(Moment start) {
    const std::size_t bytes = bytesOf(start, mSegments.empty() ? nullptr : &mSegments.back().start);
    mSegments.push_back({std::move(start), {}, bytes});
    mBytes += bytes;
    while (mBytes > mBudget && mSegments.size() > 2) {
        mBytes -= mSegments[0].bytes + mSegments[1].bytes;
        mSegments.pop_front();
        mSegments[0].bytes = bytesOf(mSegments[0].start, nullptr);
        mBytes += mSegments[0].bytes;
    }
}

} // namespace mimica
