#pragma once

#include "interpreter/support/task.h"

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The breadth-first search that nets and projects share. A state is a string of bytes, its key.

namespace mimica {

struct SearchLimits {
    std::size_t states = 50'000'000;
    std::size_t bytes = std::size_t{2048} << 20U;
    /// The time limit, or std::nullopt for no limit.
    std::optional<std::chrono::seconds> time;
    /// The number of threads, where 0 means one for each core. The result never depends on it.
    unsigned threads = 0;
    /// If set, it is called now and then with the number of states, from any thread, and returns whether to go on.
    std::function<bool(std::uint64_t states)> goesOn;
};

enum class SearchEnd : std::uint8_t { Complete, Found, StateLimit, MemoryLimit, TimeLimit, Cancelled };

class Successors;

/// The states that a breadth-first search has reached, and the edges between them. States are numbered as they are
/// found, so none is nearer to the start than a state with a lower number.
class StateGraph {
public:
    using Index = std::uint32_t;
    using Label = std::uint16_t;
    /// Lists the successors of a state or, for std::nullopt, the start states. It may read the graph. Only one thread
    /// uses each expander at a time.
    using Expander = std::function<void(const StateGraph&, std::optional<Index>, Successors&)>;

    /// Searches until it has seen every state, finds a goal or meets a limit. Without `keepsEdges`, only the edge by
    /// which each state was first reached is kept.
    static Task<std::unique_ptr<StateGraph>> search(std::function<Expander()> makeExpander, SearchLimits limits,
                                                    bool keepsEdges = true);
    ~StateGraph();
    StateGraph(const StateGraph&) = delete;
    StateGraph& operator=(const StateGraph&) = delete;

    [[nodiscard]] SearchEnd end() const { return mEnd; }
    [[nodiscard]] bool isComplete() const { return mEnd == SearchEnd::Complete; }
    [[nodiscard]] Index size() const { return static_cast<Index>(mKeys.size()); }
    /// The number of expanded states. States with a lower index have all their edges, and the others have none.
    [[nodiscard]] Index expanded() const { return mExpanded; }
    /// The first state that was marked as a goal.
    [[nodiscard]] std::optional<Index> goal() const { return mGoal; }

    [[nodiscard]] std::string_view keyOf(Index state) const;
    [[nodiscard]] std::optional<Index> find(std::string_view key) const;
    /// The state from which `state` was first reached. A start state is its own parent.
    [[nodiscard]] Index parentOf(Index state) const { return mParents[state]; }
    [[nodiscard]] Label labelInto(Index state) const { return mArrivals[state]; }
    /// The labels along a shortest path from a start state.
    [[nodiscard]] std::vector<Label> pathTo(Index state) const;

    /// The index of a state's first edge. Its edges run up to the first edge of the next state.
    [[nodiscard]] std::size_t firstEdgeOf(Index state) const {
        return state < mFirstEdges.size() ? mFirstEdges[state] : mTargets.size();
    }
    [[nodiscard]] std::size_t edgeCount() const { return mTargets.size(); }
    [[nodiscard]] Index targetOf(std::size_t edge) const { return mTargets[edge]; }
    [[nodiscard]] Label labelOf(std::size_t edge) const { return mLabels[edge]; }
    /// Passes `use` the label and the target of each edge of a state.
    template <typename Use>
    void forEachEdge(Index state, const Use& use) const {
        for (std::size_t edge = firstEdgeOf(state), last = firstEdgeOf(state + 1); edge < last; ++edge) {
            use(mLabels[edge], mTargets[edge]);
        }
    }

private:
    friend class Successors;
    struct KeySet;
    struct Worker;

    StateGraph(SearchLimits limits, bool keepsEdges);

    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::optional<SearchEnd> interruption() const;
    Task<std::optional<SearchEnd>> expandSome(std::vector<Worker>& workers);
    /// Expands the states from `first` up to `last`, and keeps an error for when the worker's turn comes.
    Task<> expandSlice(Worker& worker, Index first, Index last) const;
    [[nodiscard]] std::optional<SearchEnd> merge(const Successors& found, bool areStarts);
    Index add(std::string_view key, std::optional<Index> parent, Label label);

    SearchLimits mLimits;
    std::chrono::steady_clock::time_point mStart = std::chrono::steady_clock::now();
    bool mKeepsEdges;
    SearchEnd mEnd = SearchEnd::Complete;
    Index mExpanded = 0;
    std::optional<Index> mGoal;
    /// The keys, each preceded by its length. A page never grows past its first capacity, so keys never move.
    std::deque<std::string> mPages;
    std::size_t mPageBytes = 0;
    // These are deques because a deque grows without holding two copies of its contents.
    std::deque<const char*> mKeys;
    std::deque<Index> mParents;
    std::deque<Label> mArrivals;
    std::deque<std::size_t> mFirstEdges;
    std::deque<Index> mTargets;
    std::deque<Label> mLabels;
    std::unique_ptr<KeySet> mKnown;
};

/// Collects the successors that an expander finds.
class Successors {
public:
    explicit Successors(const StateGraph& graph) : mGraph(graph) {}

    /// Adds a successor by its key. The search ends once it has merged a state with `isGoal`.
    void add(StateGraph::Label label, std::string_view key, bool isGoal = false);
    /// Adds a successor that is in the graph already.
    void add(StateGraph::Label label, StateGraph::Index known) { mEntries.push_back({known, 0, label}); }
    /// Checks the limits; a slow expander should call it now and then. Once it returns false, the successors added for
    /// the current state are discarded.
    [[nodiscard]] bool goesOn();

private:
    friend class StateGraph;

    struct Entry {
        std::optional<StateGraph::Index> known;
        /// The length of the entry's key in mNewKeys.
        std::uint32_t length = 0;
        StateGraph::Label label = 0;
        bool isGoal = false;
    };

    const StateGraph& mGraph;
    std::vector<Entry> mEntries;
    std::string mNewKeys;
    /// For each fully expanded state, the end of its entries in mEntries.
    std::vector<std::size_t> mEnds;
    std::optional<SearchEnd> mInterruption;
};

} // namespace mimica
