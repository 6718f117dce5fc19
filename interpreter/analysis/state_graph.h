#pragma once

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
    /// None for no limit.
    std::optional<std::chrono::seconds> time;
    /// 0 means one for each core. The result never depends on it.
    unsigned threads = 0;
    /// Where given, it is told now and then how many states there are, from any thread, and says whether to go on.
    std::function<bool(std::uint64_t states)> goesOn;
};

enum class SearchEnd : std::uint8_t { Complete, Found, StateLimit, MemoryLimit, TimeLimit, Cancelled };

class Successors;

/// States are numbered as they are found, so no state is nearer to the start than one before it.
class StateGraph {
public:
    using Index = std::uint32_t;
    using Label = std::uint16_t;
    /// Lists what follows a state; with none, the starts. It may read the graph. Only one thread uses it at a time.
    using Expander = std::function<void(const StateGraph&, std::optional<Index>, Successors&)>;

    /// Searches until it has seen everything, finds a goal or meets a limit. Without `keepsEdges`, only paths are kept.
    StateGraph(const std::function<Expander()>& makeExpander, const SearchLimits& limits, bool keepsEdges = true);
    ~StateGraph();
    StateGraph(const StateGraph&) = delete;
    StateGraph& operator=(const StateGraph&) = delete;

    [[nodiscard]] SearchEnd end() const { return mEnd; }
    [[nodiscard]] bool isComplete() const { return mEnd == SearchEnd::Complete; }
    [[nodiscard]] Index size() const { return static_cast<Index>(mKeys.size()); }
    /// The states before this one have all their edges, and the others none.
    [[nodiscard]] Index expanded() const { return mExpanded; }
    /// The first state that was marked as a goal.
    [[nodiscard]] std::optional<Index> goal() const { return mGoal; }

    [[nodiscard]] std::string_view keyOf(Index state) const;
    [[nodiscard]] std::optional<Index> find(std::string_view key) const;
    /// The state from which it was first reached. A start is its own.
    [[nodiscard]] Index parentOf(Index state) const { return mParents[state]; }
    [[nodiscard]] Label labelInto(Index state) const { return mArrivals[state]; }
    /// The labels of a shortest way from a start.
    [[nodiscard]] std::vector<Label> pathTo(Index state) const;

    /// Edges are numbered too. Those of a state go from its first up to the next state's.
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
    struct Known;
    struct Crew;

    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::optional<SearchEnd> interruption() const;
    [[nodiscard]] std::optional<SearchEnd> expandSome(std::vector<Crew>& crews);
    [[nodiscard]] std::optional<SearchEnd> merge(const Successors& found, bool areStarts);
    Index add(std::string_view key, std::optional<Index> parent, Label label);

    SearchLimits mLimits;
    std::chrono::steady_clock::time_point mStart = std::chrono::steady_clock::now();
    bool mKeepsEdges;
    SearchEnd mEnd = SearchEnd::Complete;
    Index mExpanded = 0;
    std::optional<Index> mGoal;
    /// The keys, each after its length. A page never grows past its first capacity, so nothing moves.
    std::deque<std::string> mPages;
    std::size_t mPageBytes = 0;
    // Deques grow without ever holding two copies.
    std::deque<const char*> mKeys;
    std::deque<Index> mParents;
    std::deque<Label> mArrivals;
    std::deque<std::size_t> mFirstEdges;
    std::deque<Index> mTargets;
    std::deque<Label> mLabels;
    std::unique_ptr<Known> mKnown;
};

/// Takes what an expander finds.
class Successors {
public:
    explicit Successors(const StateGraph& graph) : mGraph(graph) {}

    /// The search ends once it has a state that `isGoal`.
    void add(StateGraph::Label label, std::string_view key, bool isGoal = false);
    /// The same, for a state that the graph has.
    void add(StateGraph::Label label, StateGraph::Index known) { mEntries.push_back({known, 0, label}); }
    /// For a slow expander to ask. Once it says no, what has been added for this state is thrown away.
    [[nodiscard]] bool goesOn();

private:
    friend class StateGraph;

    struct Entry {
        std::optional<StateGraph::Index> known;
        /// Of its key in mNewKeys.
        std::uint32_t length = 0;
        StateGraph::Label label = 0;
        bool isGoal = false;
    };

    const StateGraph& mGraph;
    std::vector<Entry> mEntries;
    std::string mNewKeys;
    /// For each state that is finished, how many entries there were then.
    std::vector<std::size_t> mEnds;
    std::optional<SearchEnd> mInterruption;
};

} // namespace mimica
