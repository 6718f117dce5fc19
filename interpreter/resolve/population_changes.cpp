#include "interpreter/resolve/population_changes.h"

#include "asmobj/model/population.h"
#include "asmobj/support/limits.h"
#include "interpreter/evaluate/starting_values.h"
#include "interpreter/resolve/firing_record.h"
#include "interpreter/support/radix_sort.h"

namespace mimica {
namespace {

/// Sorts removals by table and then by descending row, so that a removal never moves a row that is still to be removed.
std::uint64_t removalKey(AgentRef agent) {
    return std::uint64_t{agent.table} << 32U | ~agent.row;
}

/// Passes `use` each run of items that have the same key.
template <typename T, typename Key, typename Use>
void forEachRun(const std::vector<T>& items, const Key& keyOf, const Use& use) {
    for (auto first = items.begin(); first != items.end();) {
        const auto last = std::find_if(first, items.end(), [&](const T& item) { return keyOf(item) != keyOf(*first); });
        use(std::span(first, last));
        first = last;
    }
}

} // namespace

std::span<double> PopulationChanges::addBirths(const Firing& rule, std::span<const AgentId> creators,
                                               std::uint32_t table) {
    const std::vector<double>& defaults = mProgram.code[table].blanks;
    const std::size_t first = mValues.size();
    mLastCreator = rule;
    mValues.resize(first + creators.size() * defaults.size());
    for (std::size_t index = 0; index < creators.size(); ++index) {
        mBirths.push_back({creators[index], rule.order, table, first + index * defaults.size()});
    }
    const std::span<double> values = std::span(mValues).subspan(first);
    for (std::size_t slot = 0; slot < defaults.size(); ++slot) {
        for (std::size_t index = 0; defaults[slot] != 0 && index < creators.size(); ++index) {
            values[index * defaults.size() + slot] = defaults[slot];
        }
    }
    return values;
}

void PopulationChanges::sortRemovals() {
    radixSort(mRemovals, mSpareRemovals, [](AgentRef agent) { return removalKey(agent); });
    mRemovals.erase(std::unique(mRemovals.begin(), mRemovals.end()), mRemovals.end());
}

void PopulationChanges::close() {
    sortRemovals();
    if (mBirths.empty()) {
        return;
    }
    const std::size_t most = mostAgents(mProgram.classes);
    if (mState.agentCount() - mRemovals.size() + mBirths.size() > most) {
        refuseFiring(mProgram, mState, mLastCreator, Problem::TooManyAgents, std::to_string(most));
    }
}

const PopulationChanges::SlotSources& PopulationChanges::keptSlots(std::uint32_t from, std::uint32_t to) {
    const auto [entry, isNew] = mKeptSlots.try_emplace({from, to});
    const std::vector<Variable>& had = mProgram.classes[from].attributes;
    const std::vector<Variable>& has = mProgram.classes[to].attributes;
    for (std::uint32_t now = 0; isNew && now < has.size(); ++now) {
        const auto was = findVariable(had, has[now].name);
        const bool isKept = was && now != slot::image && typeOf(had[*was].initial) == typeOf(has[now].initial);
        entry->second.push_back(isKept ? was : std::nullopt);
    }
    return entry->second;
}

void PopulationChanges::appendAs(std::span<const Transformation> alike, State& state, std::uint64_t completed) {
    const std::uint32_t becomes = alike[0].becomes;
    const Table& from = state.tables[alike[0].agent.table];
    Table& to = state.tables[becomes];
    mIds.clear();
    std::ranges::for_each(alike, [&](const Transformation& one) { mIds.push_back(from.id(one.agent.row)); });
    const SlotSources& sources = keptSlots(alike[0].agent.table, becomes);
    const std::uint32_t first = to.size();
    to.appendAll(mIds, completed, [&](std::uint32_t slot, std::span<double> column) {
        if (sources[slot]) {
            std::ranges::transform(
                alike, column.begin(),
                [old = from.column(*sources[slot])](const Transformation& one) { return old[one.agent.row]; });
        } else {
            std::ranges::fill(column, mProgram.code[becomes].blanks[slot]);
        }
    });
    for (std::uint32_t index = 0; to.keepsPast() && index < alike.size(); ++index) {
        Past& past = *to.past(first + index) = *from.past(alike[index].agent.row);
        past.born = completed;
    }
}

void PopulationChanges::transformAll(State& state, const Chance& chance, std::uint64_t completed,
                                     Relocations* relocations) {
    const auto kindOf = [](const Transformation& one) { return std::uint64_t{one.agent.table} << 10U | one.becomes; };
    static_assert(limits::classes <= 1U << 10U);
    // Sort the changes of class like the removals, so that one pass finds the agents that are in both.
    radixSort(mTransformations, mSpareTransformations, [](const Transformation& one) { return removalKey(one.agent); });
    auto removal = mRemovals.begin();
    std::erase_if(mTransformations, [&](const Transformation& one) {
        removal = std::find_if(removal, mRemovals.end(),
                               [&](AgentRef agent) { return removalKey(agent) >= removalKey(one.agent); });
        return removal != mRemovals.end() && *removal == one.agent;
    });
    const auto removed = std::ssize(mRemovals);
    std::ranges::transform(mTransformations, std::back_inserter(mRemovals), &Transformation::agent);
    mSpareRemovals.resize(mRemovals.size());
    std::merge(mRemovals.begin(), mRemovals.begin() + removed, mRemovals.begin() + removed, mRemovals.end(),
               mSpareRemovals.begin(), [](AgentRef a, AgentRef b) { return removalKey(a) < removalKey(b); });
    mRemovals.swap(mSpareRemovals);
    radixSort(mTransformations, mSpareTransformations, kindOf);
    forEachRun(mTransformations, kindOf, [&](std::span<const Transformation> alike) {
        AgentRef agent{alike[0].becomes, state.tables[alike[0].becomes].size()};
        appendAs(alike, state, completed);
        giveStartingValues(mProgram, state, chance, agent);
        for (; relocations != nullptr && agent.row < state.tables[agent.table].size(); ++agent.row) {
            (*relocations)[state.id(agent)] = agent;
        }
    });
}

void PopulationChanges::removeAll(State& state, Relocations* relocations) {
    forEachRun(
        mRemovals, [](AgentRef agent) { return agent.table; },
        [&](std::span<const AgentRef> agents) {
            Table& table = state.tables[agents[0].table];
            mRows.resize(agents.size());
            std::ranges::transform(agents, mRows.begin(), &AgentRef::row);
            table.remove(mRows);
            for (std::size_t index = 0; relocations != nullptr && index < agents.size(); ++index) {
                if (agents[index].row < table.size()) {
                    (*relocations)[state.id(agents[index])] = agents[index];
                }
            }
        });
}

void PopulationChanges::applyBirths(State& state, const Chance& chance, std::uint64_t completed) {
    radixSort(
        mBirths, mSpareBirths, [](const Birth& birth) { return birth.creator; },
        [](const Birth& a, const Birth& b) { return std::pair(a.order, a.first) < std::pair(b.order, b.first); });
    // From here on, `creator` is the newborn's own id.
    std::ranges::for_each(mBirths, [&](Birth& birth) { birth.creator = state.nextId++; });
    const auto tableOf = [](const Birth& birth) { return std::uint64_t{birth.table}; };
    radixSort(mBirths, mSpareBirths, tableOf, [](const Birth& a, const Birth& b) { return a.creator < b.creator; });
    forEachRun(mBirths, tableOf, [&](std::span<const Birth> births) {
        mIds.resize(births.size());
        std::ranges::transform(births, mIds.begin(), &Birth::creator);
        const AgentRef first{births[0].table, state.tables[births[0].table].size()};
        state.tables[first.table].appendAll(mIds, completed, [&](std::uint32_t slot, std::span<double> column) {
            std::ranges::transform(births, column.begin(),
                                   [values = &mValues[slot]](const Birth& birth) { return values[birth.first]; });
        });
        giveStartingValues(mProgram, state, chance, first);
        for (std::uint32_t index = 0; !mAdditions.empty() && index < births.size(); ++index) {
            const AgentRef agent{first.table, first.row + index};
            for (const Addition& one :
                 std::ranges::equal_range(mAdditions, births[index].first, {}, &Addition::first)) {
                state.tables[agent.table].set(agent.row, one.slot,
                                              decimalSum(state.value(agent, one.slot), one.amount));
            }
        }
    });
}

void PopulationChanges::applyTo(State& state, const Chance& chance, std::uint64_t completed, Relocations* relocations) {
    if (relocations != nullptr) {
        std::ranges::for_each(mRemovals, [&](AgentRef agent) { (*relocations)[state.id(agent)].reset(); });
    }
    if (!mTransformations.empty()) {
        transformAll(state, chance, completed, relocations);
    }
    removeAll(state, relocations);
    applyBirths(state, chance, completed);
    mRemovals.clear();
    mTransformations.clear();
    mBirths.clear();
    mValues.clear();
    mAdditions.clear();
}

} // namespace mimica
