#pragma once

#include "interpreter/learn/probes.h"
#include "interpreter/learn/vocabulary.h"

namespace mimica::learning {

/// A project with some cards changed, and what that change costs.
struct Candidate {
    Project project;
    double cost = 0;
};

/// What a search may do to a card.
enum class Freedom : std::uint8_t {
    Full,
    /// It only adds tests to the card's branches, and ignores the examples that those cannot meet.
    OnlyTests,
    /// It keeps the card as it is, and puts one branch before it that fires half the time.
    OnlyChance,
};

/// Looks for ways to rewrite single cards of one project, so that some examples are met.
class CardSearch {
public:
    /// Of more than mostExamplesAtOnce examples that concern a card, only the last ones are considered.
    CardSearch(Project project, std::vector<Expectation> expectations, Freedom freedom = Freedom::Full);

    [[nodiscard]] const Project& project() const { return mProject; }
    /// The candidates cost less than `bound`, and are likely to meet the examples. Throws Failure.
    [[nodiscard]] std::vector<Candidate> rewrite(Id card, double bound);

private:
    class Rewriting;

    /// The tests in one frame, with the examples in which each holds.
    struct MeasuredTests {
        std::vector<Test> tests;
        std::vector<Views> holds;
    };

    /// What is shared by the cards of one class that run in the same phase.
    struct Surroundings {
        ConditionProbe probe;
        std::map<Frame, MeasuredTests> vocabulary;
    };

    [[nodiscard]] Surroundings& surroundingsOf(const CharacterClass& owner, const Card& card);

    Project mProject;
    std::vector<Expectation> mExpectations;
    Freedom mFreedom;
    std::map<std::pair<Id, bool>, Surroundings> mSurroundings;
};

/// Puts a card without branches of its own first in a class, for CardSearch to fill in.
Id addBlankCard(Project& project, Id owner);

/// About what the learnt parts of a card would cost if they were learnt again.
[[nodiscard]] double costOfLearnt(const Card& card);

} // namespace mimica::learning
