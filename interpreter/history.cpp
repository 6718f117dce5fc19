#include "interpreter/history.h"

#include <algorithm>

namespace mimica {
namespace {

std::size_t bytesOf(const Moment& moment) {
    // Each row also has an id, its links in the index, a bucket, and perhaps a Past.
    const std::size_t overhead = 32 + (moment.program->needsPast ? sizeof(Past) : 0);
    std::size_t bytes = 1024 + History::stepsPerSnapshot * sizeof(Input);
    for (std::uint32_t table = 0; table < moment.state.tables.size(); ++table) {
        const std::size_t slots = moment.program->classes[table].attributes.size();
        bytes += sizeof(Table) + slots * 32 + moment.state.tables[table].size() * (overhead + slots * sizeof(double));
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
    const std::size_t bytes = bytesOf(start);
    mStretches.push_back({std::move(start), {}, bytes});
    for (mBytes += bytes; mBytes > mBudget && mStretches.size() > 2; mStretches.pop_front()) {
        mBytes -= mStretches.front().bytes;
    }
}

} // namespace mimica
