#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

// Finds the cheapest lists of "if … then …, otherwise …" that are right for some examples. It knows nothing of cards:
// only in which examples each test holds, and in which each deed is right.

namespace mimica::learning {

/// A set of examples, with a bit for each.
using Mask = std::uint64_t;
inline constexpr std::size_t mostExamplesAtOnce = 64;

/// A set for each way in which a card applies: as drawn, and turned or mirrored. Unused ways have empty sets. Any of
/// the ways that fit may fire, so all of them must be right.
using Ways = std::array<Mask, 4>;

/// How a line of a list begins, before tests are added to it.
struct Opening {
    Ways fits{};
    Ways isRight{};
    double cost = 0;
    /// The place of the user's own branch that this is, or is a variant of.
    std::optional<std::size_t> own;
    /// Whether it has a condition, so that another line can follow it.
    bool isConditional = false;
    bool doesNothing = false;
    /// What each test costs on this line. One that costs less than nothing is added even where no example needs it.
    std::vector<double> testCosts;
};

struct ListProblem {
    Mask examples = 0;
    /// The examples in which it is right that no line fires.
    Mask idleIsRight = 0;
    std::vector<Ways> tests;
    std::vector<Opening> openings;
    std::size_t ownBranches = 0;
};

struct DecisionList {
    struct Line {
        std::size_t opening = 0;
        std::vector<std::size_t> tests;
    };

    std::vector<Line> lines;
    double cost = 0;
};

/// A few lists that cost less than `bound`, the cheapest first. It is a beam search, and so may miss a cheaper one.
[[nodiscard]] std::vector<DecisionList> cheapestLists(const ListProblem& problem, double bound);

} // namespace mimica::learning
