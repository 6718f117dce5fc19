#pragma once

#include "interpreter/analysis/sensitivity.h"
#include "interpreter/analysis/state_graph.h"

namespace mimica {

/// What to find out about a program, over every input and every outcome of chance.
struct Inquiry {
    enum class Question : std::uint8_t {
        /// Can it be won?
        Win,
        /// Can it come to a state from which it goes on, but can no longer be won?
        Stuck,
        /// Can the rule of the scene `probe` come to propose anything? See addProbe().
        Situation,
        /// Can each of `rules` fire?
        Rules
    };

    ProgramPtr program;
    Question question = Question::Win;
    std::size_t scene = 0;
    std::vector<Adjustment> settings;
    /// It lays out what scenes scatter, and is the first that a witness is tried with.
    std::uint32_t seed = 1;
    /// The keys that the player may use.
    std::bitset<keyCount> keys = std::bitset<keyCount>().set();
    /// Whether she may use the dashboard's controls, which no search tries.
    bool usesDashboard = true;
    std::size_t probe = 0;
    std::set<Id> rules;
};

/// A way to what was asked for, given the luck that it needs. It is a shortest one where the search has no gap.
struct Witness {
    /// One for each step.
    std::vector<Input> inputs;
    /// One under which those inputs get there, if one was found.
    std::optional<std::uint32_t> seed;
    /// From the start on, one more than there are inputs. Without a seed, they are as the luck must fall.
    std::vector<State> states;
};

struct Discovery {
    /// Why a search that went on to its end has still not seen everything.
    enum class Gap : std::uint8_t { None, Inputs, Dashboard, RealDraws, ManyOutcomes, Ids, UnknownFunction, Failure };

    /// None where it is unknown.
    std::optional<bool> answer;
    std::optional<Witness> witness;
    /// Those of the inquiry's rules that were not seen to fire.
    std::set<Id> unfired;
    std::uint64_t states = 0;
    SearchEnd end = SearchEnd::Complete;
    Gap gap = Gap::None;
    /// Of a step that failed.
    std::optional<Diagnostic> failure;

    [[nodiscard]] bool isComplete() const { return end == SearchEnd::Complete && gap == Gap::None; }
};

/// It stops as soon as the answer is known. It fails only where the scene cannot start.
[[nodiscard]] Result<Discovery> explore(const Inquiry& inquiry, const SearchLimits& limits);

} // namespace mimica
