#pragma once

#include "interpreter/analysis/sensitivity.h"
#include "interpreter/analysis/state_graph.h"

namespace mimica {

/// What to find out about a program, over every input and every outcome of chance.
struct ExplorationQuery {
    enum class Question : std::uint8_t {
        /// Can the game be won?
        Win,
        /// Can the game reach a state in which it goes on but can no longer be won?
        Stuck,
        /// Can the game reach a state in which the rule of the scene `probe` proposes anything? See addProbe().
        Situation,
        /// Can each of `rules` fire?
        Rules
    };

    ProgramPtr program;
    Question question = Question::Win;
    std::size_t scene = 0;
    std::vector<Adjustment> settings;
    /// The seed for the scenes' fills. It is also the first seed that a witness is tried with.
    std::uint32_t seed = 1;
    /// The keys that the player may use.
    std::bitset<keyCount> keys = std::bitset<keyCount>().set();
    /// Whether the player may use the dashboard's controls. No search tries them, so they can leave a gap.
    bool usesDashboard = true;
    std::size_t probe = 0;
    std::set<Id> rules;
};

/// A sequence of inputs that reaches the goal if the random draws fall right. If the search has no gap, it is a
/// shortest one.
struct Witness {
    /// The input of each step.
    std::vector<Input> inputs;
    /// A seed with which the inputs reach the goal, if one was found.
    std::optional<std::uint32_t> seed;
    /// The states from the start on, one more than there are inputs. If no seed was found, they show how the draws must
    /// fall.
    std::vector<State> states;
};

/// The answer to an ExplorationQuery, and how complete the search was.
struct ExplorationResult {
    /// Why a search that went on to its end has still not seen everything.
    enum class Gap : std::uint8_t {
        None,
        Inputs,
        Pointer,
        Answers,
        Dashboard,
        RealDraws,
        ManyOutcomes,
        Ids,
        UnknownFunction,
        Failure
    };

    /// The answer, or std::nullopt if it is unknown.
    std::optional<bool> answer;
    std::optional<Witness> witness;
    /// The rules of the query that were not seen to fire.
    std::set<Id> unfired;
    std::uint64_t states = 0;
    SearchEnd end = SearchEnd::Complete;
    Gap gap = Gap::None;
    /// The error of a step that failed during the search, if any.
    std::optional<Diagnostic> failure;

    [[nodiscard]] bool isComplete() const { return end == SearchEnd::Complete && gap == Gap::None; }
};

/// Searches a program's states until the answer is known or a limit is met. It fails only if the scene cannot start.
Task<Result<ExplorationResult>> explore(const ExplorationQuery& query, const SearchLimits& limits);

} // namespace mimica
