#include "interpreter/turnover.h"

#include "asmobj/model/limits.h"
#include "interpreter/firing_record.h"
#include "interpreter/radix_sort.h"

namespace mimica {
namespace {

/// Later rows come first, so that no row still to be removed has moved.
std::uint64_t removalKey(AgentRef agent) {
    return std::uint64_t{agent.table} << 32U | ~agent.row;
}

} // namespace

std::span<double> Turnover::bear(const Firing& creator, std::uint32_t table) {
    const std::vector<double>& defaults = mProgram.code[table].defaults;
    mLastCreator = creator;
    mBirths.push_back({creator.actor, creator.order, table, mValues.size()});
    mValues.insert(mValues.end(), defaults.begin(), defaults.end());
    return std::span(mValues).last(defaults.size());
}

void Turnover::sortRemovals() {
    radixSort(
        mRemovals, mSpareRemovals, [](AgentRef agent) { return removalKey(agent); },
        [](AgentRef /*a*/, AgentRef /*b*/) { return false; });
    mRemovals.erase(std::unique(mRemovals.begin(), mRemovals.end()), mRemovals.end());
}

void Turnover::close() {
    sortRemovals();
    if (!mBirths.empty() && mState.agentCount() - mRemovals.size() + mBirths.size() > limits::agents) {
        refuseFiring(mProgram, mState, mLastCreator, Problem::TooManyAgents, std::to_string(limits::agents));
    }
}

const Turnover::SlotPairs& Turnover::keptSlots(std::uint32_t from, std::uint32_t to) {
    const auto [entry, isNew] = mKeptSlots.try_emplace({from, to});
    const std::vector<Variable>& had = mProgram.classes[from].attributes;
    const std::vector<Variable>& has = mProgram.classes[to].attributes;
    for (std::uint32_t now = 0; isNew && now < has.size(); ++now) {
        const auto was = findVariable(had, has[now].name);
        if (was && now != slot::image && typeOf(had[*was].initial) == typeOf(has[now].initial)) {
            entry->second.emplace_back(*was, now);
        }
    }
    return entry->second;
}

void Turnover::appendAs(AgentRef agent, std::uint32_t becomes, State& state, std::uint64_t completed) {
    mRow = mProgram.code[becomes].defaults;
    for (const auto& [was, now] : keptSlots(agent.table, becomes)) {
        mRow[now] = state.value(agent, was);
    }
    Table& table = state.tables[becomes];
    table.append(state.id(agent), mRow);
    if (Past* past = table.past(table.size() - 1)) {
        *past = *mState.tables[agent.table].past(agent.row);
        past->born = completed;
    }
}

void Turnover::applyTo(State& state, std::uint64_t completed, Relocations* relocations) {
    const auto note = [&](AgentRef agent) {
        if (relocations != nullptr && agent.row < state.tables[agent.table].size()) {
            (*relocations)[state.id(agent)] = agent;
        }
    };
    const auto removed = static_cast<std::ptrdiff_t>(mRemovals.size());
    if (relocations != nullptr) {
        std::ranges::for_each(mRemovals, [&](AgentRef agent) { (*relocations)[state.id(agent)].reset(); });
    }
    for (const auto& [agent, becomes] : mTransformations) {
        if (!std::ranges::binary_search(mRemovals.begin(), mRemovals.begin() + removed, removalKey(agent), {},
                                        removalKey)) {
            appendAs(agent, becomes, state, completed);
            note({becomes, state.tables[becomes].size() - 1});
            mRemovals.push_back(agent);
        }
    }
    if (!mTransformations.empty()) {
        sortRemovals();
    }
    for (const AgentRef agent : mRemovals) {
        state.tables[agent.table].swapRemove(agent.row);
        note(agent);
    }
    radixSort(
        mBirths, mSpareBirths, [](const Birth& birth) { return birth.creator; },
        [](const Birth& a, const Birth& b) { return std::pair(a.order, a.first) < std::pair(b.order, b.first); });
    for (const Birth& birth : mBirths) {
        state.tables[birth.table].append(state.nextId++, std::span(mValues).subspan(birth.first), completed);
    }
    mRemovals.clear();
    mTransformations.clear();
    mBirths.clear();
    mValues.clear();
}

} // namespace mimica
