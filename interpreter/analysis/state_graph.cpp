#include "interpreter/analysis/state_graph.h"

#include "interpreter/analysis/varint.h"
#include "interpreter/support/parallel_for.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <exception>

namespace mimica {
namespace {

constexpr std::size_t workerCount = 16;
constexpr std::size_t mostStatesAtOnce = 4096;
constexpr std::size_t pageBytes = std::size_t{1} << 18U;

/// A state's index or a key being looked up, with its hash. Storing the hash lets the set grow without reading keys.
template <typename Name>
struct Hashed {
    Name name;
    std::uint32_t hash;
};

std::uint32_t hashOf(std::string_view key) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(key));
}

/// Hashes and compares states by their keys, so that a set of state indices can be searched by key.
struct ByKey {
    using is_transparent = void; // NOLINT(readability-identifier-naming): Abseil looks for this name.

    const StateGraph* graph;

    [[nodiscard]] std::string_view keyOf(StateGraph::Index state) const { return graph->keyOf(state); }
    [[nodiscard]] static std::string_view keyOf(std::string_view key) { return key; }

    template <typename One>
    std::size_t operator()(const One& one) const {
        // Spread the hash over 64 bits, since a large set uses more than 32.
        return std::uint64_t{one.hash} * 0x9e37'79b9'7f4a'7c15U;
    }
    template <typename One, typename Other>
    bool operator()(const One& one, const Other& other) const {
        return one.hash == other.hash && keyOf(one.name) == keyOf(other.name);
    }
};

} // namespace

struct StateGraph::KeySet {
    absl::flat_hash_set<Hashed<Index>, ByKey, ByKey> states;
};

/// Expands one slice of each round.
struct StateGraph::Worker {
    Expander expand;
    Successors found;
    std::exception_ptr error;
};

void Successors::add(StateGraph::Label label, std::string_view key, bool isGoal) {
    const std::optional<StateGraph::Index> known = mGraph.find(key);
    mEntries.push_back({known, known ? 0 : static_cast<std::uint32_t>(key.size()), label, isGoal});
    mNewKeys.append(known ? std::string_view() : key);
}

bool Successors::goesOn() {
    if (!mInterruption) {
        const bool isFull = mNewKeys.size() > mGraph.mLimits.bytes / (4 * workerCount);
        mInterruption = isFull ? SearchEnd::MemoryLimit : mGraph.interruption();
    }
    return !mInterruption;
}

StateGraph::StateGraph(SearchLimits limits, bool keepsEdges)
    : mLimits(std::move(limits)), mKeepsEdges(keepsEdges),
      mKnown(new KeySet{decltype(KeySet::states)(0, {this}, {this})}) {
    mLimits.states = std::min<std::size_t>(mLimits.states, std::numeric_limits<Index>::max() - 1);
}

Task<std::unique_ptr<StateGraph>> StateGraph::search(std::function<Expander()> makeExpander, SearchLimits limits,
                                                     bool keepsEdges) {
    std::unique_ptr<StateGraph> graph(new StateGraph(std::move(limits), keepsEdges));
    std::vector<Worker> workers;
    while (workers.size() < workerCount) {
        workers.push_back({makeExpander(), Successors(*graph)});
    }
    Successors starts(*graph);
    workers.front().expand(*graph, std::nullopt, starts);
    starts.mEnds = {starts.mEntries.size()};
    std::optional<SearchEnd> end = graph->merge(starts, true);
    while (!end && graph->mExpanded < graph->size()) {
        end = co_await graph->expandSome(workers);
    }
    graph->mEnd = end.value_or(SearchEnd::Complete);
    graph->mLimits.goesOn = {};
    co_return graph;
}

StateGraph::~StateGraph() = default;

std::string_view StateGraph::keyOf(Index state) const {
    constexpr std::size_t longestLength = 10;
    std::string_view bytes(mKeys[state], longestLength);
    const std::size_t length = varint::take(bytes);
    return {bytes.data(), length};
}

std::optional<StateGraph::Index> StateGraph::find(std::string_view key) const {
    const auto found = mKnown->states.find(Hashed<std::string_view>{key, hashOf(key)});
    return found == mKnown->states.end() ? std::nullopt : std::optional(found->name);
}

std::vector<StateGraph::Label> StateGraph::pathTo(Index state) const {
    std::vector<Label> path;
    for (; parentOf(state) != state; state = parentOf(state)) {
        path.push_back(labelInto(state));
    }
    std::ranges::reverse(path);
    return path;
}

std::size_t StateGraph::bytes() const {
    // This includes a state's slot in the set while the set grows, and the memory for finding components afterwards.
    constexpr std::size_t forEachState = 72;
    return mPageBytes + size() * forEachState + edgeCount() * (sizeof(Index) + sizeof(Label));
}

std::optional<SearchEnd> StateGraph::interruption() const {
    if (mLimits.goesOn && !mLimits.goesOn(size())) {
        return SearchEnd::Cancelled;
    }
    if (mLimits.time && std::chrono::steady_clock::now() - mStart >= *mLimits.time) {
        return SearchEnd::TimeLimit;
    }
    return bytes() > mLimits.bytes ? std::optional(SearchEnd::MemoryLimit) : std::nullopt;
}

Task<> StateGraph::expandSlice(Worker& worker, Index first, Index last) const {
    Successors& found = worker.found;
    found.mEntries.clear();
    found.mNewKeys.clear();
    found.mEnds.clear();
    for (Index next = first; next < last && !found.mInterruption; ++next) {
        try {
            worker.expand(*this, next, found);
        } catch (...) {
            worker.error = std::current_exception();
            break;
        }
        if (!found.mInterruption) {
            found.mEnds.push_back(found.mEntries.size());
        }
        co_await Pause();
    }
}

Task<std::optional<SearchEnd>> StateGraph::expandSome(std::vector<Worker>& workers) {
    // Rounds start small, so that a small search does little work past its limit or its goal.
    const auto count = std::min(std::min<std::size_t>(size() - mExpanded, mExpanded / 8 + 1), mostStatesAtOnce);
    const std::size_t slices = std::min(count, workers.size());
    std::vector<Task<>> tasks;
    for (std::size_t slice = 0; slice < slices; ++slice) {
        tasks.push_back(expandSlice(workers[slice], mExpanded + static_cast<Index>(count * slice / slices),
                                    mExpanded + static_cast<Index>(count * (slice + 1) / slices)));
    }
    Task<> all = finishAll(std::move(tasks), slices == 1 ? 1 : mLimits.threads);
    co_await all;
    for (std::size_t slice = 0; slice < slices; ++slice) {
        if (workers[slice].error) {
            std::rethrow_exception(workers[slice].error);
        }
        if (const std::optional<SearchEnd> end = merge(workers[slice].found, false)) {
            co_return end;
        }
    }
    co_return mExpanded < size() ? interruption() : std::nullopt;
}

std::optional<SearchEnd> StateGraph::merge(const Successors& found, bool areStarts) {
    std::string_view keys = found.mNewKeys;
    std::size_t next = 0;
    for (const std::size_t last : found.mEnds) {
        const std::size_t firstEdge = edgeCount();
        for (; next < last; ++next) {
            const Successors::Entry& entry = found.mEntries[next];
            const std::string_view key = keys.substr(0, entry.length);
            keys.remove_prefix(entry.length);
            const std::optional<Index> known = entry.known ? entry.known : find(key);
            if (!known && size() >= mLimits.states) {
                mTargets.resize(firstEdge);
                mLabels.resize(firstEdge);
                return mGoal ? SearchEnd::Found : SearchEnd::StateLimit;
            }
            const Index target =
                known ? *known : add(key, areStarts ? std::nullopt : std::optional(mExpanded), entry.label);
            mGoal = entry.isGoal && !mGoal ? target : mGoal;
            if (mKeepsEdges && !areStarts) {
                mTargets.push_back(target);
                mLabels.push_back(entry.label);
            }
        }
        if (mKeepsEdges && !areStarts) {
            mFirstEdges.push_back(firstEdge);
        }
        mExpanded += areStarts ? 0 : 1;
        if (mGoal) {
            return SearchEnd::Found;
        }
    }
    return found.mInterruption;
}

StateGraph::Index StateGraph::add(std::string_view key, std::optional<Index> parent, Label label) {
    constexpr std::size_t roomForLength = 16;
    if (mPages.empty() || mPages.back().capacity() - mPages.back().size() < key.size() + roomForLength) {
        mPages.emplace_back().reserve(std::max(pageBytes, key.size() + roomForLength));
        mPageBytes += mPages.back().capacity();
    }
    const Index state = size();
    std::string& page = mPages.back();
    mKeys.push_back(page.data() + page.size());
    varint::put(page, key.size());
    page.append(key);
    mParents.push_back(parent.value_or(state));
    mArrivals.push_back(label);
    mKnown->states.insert(Hashed<Index>{state, hashOf(key)});
    return state;
}

} // namespace mimica
