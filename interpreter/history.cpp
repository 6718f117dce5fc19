#include "interpreter/history.h"

#include <algorithm>

namespace mimica {
namespace {

/// What a snapshot takes besides the columns that it shares with the one before, if there is one.
std::size_t bytesOf(const Moment& moment, const Moment* before) {
    std::size_t bytes = 1024 + History::stepsPerSnapshot * sizeof(Input);
    for (std::size_t table = 0; table < moment.state.tables.size(); ++table) {
        const bool isKnown = before != nullptr && table < before->state.tables.size();
        bytes += moment.state.tables[table].bytesBeyond(isKnown ? &before->state.tables[table] : nullptr);
    }
    for (const std::vector<std::uint16_t>& scent : moment.state.scents) {
        bytes += scent.size() * sizeof(std::uint16_t);
    }
    return bytes;
}

} // namespace

Result<Replay> replayStep(Moment before, const Input& input, const Chance& chance, AgentId watched) {
    Replay replay{.program = std::move(before.program), .before = before.state, .watch = {.agent = watched}};
    const StepOptions options{.trace = &replay.trace, .listsUpdates = true, .watch = &replay.watch};
    return step(*replay.program, before.state, input, chance, options).map([&](std::size_t /*agents*/) {
        return std::move(replay);
    });
}

History::History(Moment start, std::uint64_t seed, std::size_t budgetBytes) : mChance(seed), mBudget(budgetBytes) {
    beginStretch(std::move(start));
}

void History::record(const Input& input, const State& after) {
    forgetAfter(after.step - 1);
    Stretch& latest = mStretches.back();
    latest.inputs.push_back(input);
    if (latest.inputs.size() >= stepsPerSnapshot) {
        beginStretch({latest.start.program, after});
    }
}

void History::amend(Moment now) {
    forgetAfter(now.state.step);
    if (mStretches.back().inputs.empty()) {
        mBytes -= mStretches.back().bytes;
        mStretches.pop_back();
    }
    beginStretch(std::move(now));
}

Moment History::at(std::uint64_t step) const {
    const Stretch& stretch = stretchAt(step);
    Moment moment = stretch.start;
    for (const Input& input : std::span(stretch.inputs).first(step - moment.state.step)) {
        // It went through once, and the same state, input and seed give the same step.
        static_cast<void>(mimica::step(*moment.program, moment.state, input, mChance));
    }
    return moment;
}

Result<Replay> History::replay(std::uint64_t step, AgentId watched) const {
    const Stretch& stretch = stretchAt(step - 1);
    return replayStep(at(step - 1), stretch.inputs.at(step - 1 - stretch.start.state.step), mChance, watched);
}

const History::Stretch& History::stretchAt(std::uint64_t step) const {
    return *std::prev(
        std::ranges::upper_bound(mStretches, step, {}, [](const Stretch& one) { return one.start.state.step; }));
}

void History::forgetAfter(std::uint64_t step) {
    for (; mStretches.back().start.state.step > step; mStretches.pop_back()) {
        mBytes -= mStretches.back().bytes;
    }
    mStretches.back().inputs.resize(step - mStretches.back().start.state.step);
}

void History::beginStretch(Moment start) {
    const std::size_t bytes = bytesOf(start, mStretches.empty() ? nullptr : &mStretches.back().start);
    mStretches.push_back({std::move(start), {}, bytes});
    mBytes += bytes;
    while (mBytes > mBudget && mStretches.size() > 2) {
        mBytes -= mStretches[0].bytes + mStretches[1].bytes;
        mStretches.pop_front();
        mStretches[0].bytes = bytesOf(mStretches[0].start, nullptr);
        mBytes += mStretches[0].bytes;
    }
}

} // namespace mimica
