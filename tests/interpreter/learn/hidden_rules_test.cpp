#include "asmobj/visual/edit/example_edits.h"
#include "tests/support/catch.h"
#include "tests/support/learning_world.h"

#include <random>

using namespace mimica;
using namespace mimica::test;

namespace {

/// Knows a random card for the Bug, and corrects a learner that does not.
class HiddenTeacher {
public:
    explicit HiddenTeacher(std::uint32_t seed) : mRandom(seed), mUsesKeys(below(4) == 0) {
        std::vector<Branch> branches;
        const std::size_t count = 2 + below(2);
        while (branches.size() < count) {
            Branch branch = mUsesKeys ? keyBranch(branches.size(), count) : ownWayBranch(branches.size() + 1 == count);
            branches.push_back(std::move(branch));
        }
        mHidden.addCard(mHidden.bug, branches, mUsesKeys ? Frame::World : Frame::FirstPerson,
                        mUsesKeys ? Symmetry::AnyDirection : Symmetry::AsDrawn);
    }

    /// How many corrections it takes until 400 fresh situations in a row go right, or `most` if that is not enough.
    std::size_t teach(std::size_t most) {
        const Rehearsal truth(mHidden.project);
        LearningWorld pupil;
        std::size_t corrections = 0;
        for (; corrections < most; ++corrections) {
            const std::optional<Example> correction = firstMistake(truth, Rehearsal(pupil.project));
            if (!correction) {
                break;
            }
            remember(pupil.project, *correction);
            const Findings findings = pupil.findings();
            REQUIRE_FALSE(findings.proposals.empty());
            for (const Project& proposal : findings.proposals) {
                CHECK(proposal.classAt(pupil.bug).examples.size() == corrections + 1);
                CHECK(brokenExamplesOf(proposal).empty());
            }
            pupil.project = findings.proposals.front();
        }
        return corrections;
    }

private:
    std::size_t below(std::size_t count) { return mRandom() % count; }

    template <typename Item>
    Item oneOf(std::initializer_list<Item> items) {
        return *(items.begin() + below(items.size()));
    }

    Clause randomTest() {
        const auto [x, y] = oneOf<std::pair<int, int>>({{1, 0}, {1, 0}, {1, 0}, {0, 1}, {0, -1}, {2, 0}, {-1, 0}});
        const Id type =
            oneOf({mHidden.wall, mHidden.obstacle, mHidden.obstacle, mHidden.food, mHidden.box, rootClassId});
        return mHidden.at(type, x, y, below(4) == 0);
    }

    Branch ownWayBranch(bool isLast) {
        LearningWorld& world = mHidden;
        std::vector<Clause> tests;
        for (std::size_t count = isLast ? below(2) : 1 + below(4) / 3; count > 0; --count) {
            tests.push_back(randomTest());
        }
        const std::size_t kind = isLast ? below(2) : below(6);
        if (kind == 4) {
            const Clause meal = world.at(world.food, 1);
            return world.branch({meal}, {world.move(1), world.made(Clause::of(kinds::remove()).set("who", meal.id))});
        }
        if (kind == 5) {
            const Clause load = world.at(world.box, 1);
            return world.branch({load, world.at(rootClassId, 2, 0, true)}, {world.move(1), world.move(1, 0, load.id)});
        }
        const Clause action = kind == 0 ? world.move(1) : world.turn(oneOf({90.0, -90.0, 180.0}));
        return world.branch(tests, {action});
    }

    Branch keyBranch(std::size_t place, std::size_t count) {
        LearningWorld& world = mHidden;
        const Clause key = world.made(Clause::of(kinds::key()).set("key", std::string("Right")));
        if (place + 1 == count) {
            const Clause guard = world.at(oneOf({world.wall, world.obstacle, rootClassId}), 1, 0, true);
            return world.branch({key, guard}, {world.move(1)});
        }
        const Clause other = world.at(place == 0 ? world.food : world.box, 1);
        return place == 0 ? world.branch({key, other},
                                         {world.move(1), world.made(Clause::of(kinds::remove()).set("who", other.id))})
                          : world.branch({key, other, world.at(rootClassId, 2, 0, true)},
                                         {world.move(1), world.move(1, 0, other.id)});
    }

    Situation randomSituation() {
        Situation situation{.columns = 7, .rows = 7};
        situation.characters.push_back({mHidden.bug, {105, 105}, 90.0 * static_cast<double>(below(4))});
        for (int row = 0; row < 7; ++row) {
            for (int column = 0; column < 7; ++column) {
                if (below(5) < 2 && (row != 3 || column != 3)) {
                    situation.characters.push_back({oneOf({mHidden.wall, mHidden.rock, mHidden.food, mHidden.box}),
                                                    {15.0 + 30 * column, 15.0 + 30 * row}});
                }
            }
        }
        if (const std::size_t key = below(5); mUsesKeys && key < arrowKeys.size()) {
            situation.pressed = situation.held = {std::string(arrowKeys.at(key))};
        }
        return situation;
    }

    std::optional<Example> firstMistake(const Rehearsal& truth, const Rehearsal& guess) {
        for (int tried = 0; tried < 400; ++tried) {
            const Situation situation = randomSituation();
            const Occasion before = truth.occasionOf(situation);
            const State right = truth.play(before, std::nullopt).value();
            const Occasion same = guess.occasionOf(situation);
            const State made = guess.play(same, Situation::Luck{static_cast<std::uint32_t>(mRandom())}).value();
            if (changesBetween(*truth.program(), before, right) != changesBetween(*guess.program(), same, made)) {
                const Branch shown = actionsBetween(*truth.program(), before, right);
                return Example{.situation = situationOf(*truth.program(), before, shown, Frame::World), .shown = shown};
            }
        }
        return std::nullopt;
    }

    std::mt19937 mRandom;
    bool mUsesKeys;
    LearningWorld mHidden;
};

void checkHiddenRules(std::uint32_t firstSeed, std::uint32_t count) {
    std::vector<std::size_t> needed;
    for (std::uint32_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        CAPTURE(seed);
        needed.push_back(HiddenTeacher(seed).teach(30));
    }
    CAPTURE(needed);
    std::ranges::sort(needed);
    CHECK(needed[needed.size() / 2] <= 6);
    CHECK(needed.back() < 30);
}

} // namespace

TEST_CASE("Hidden random rules are learnt from a median of at most six corrections") {
    checkHiddenRules(1, 21);
}

TEST_CASE("Many more hidden random rules are learnt as quickly", "[.soak]") {
    checkHiddenRules(100, 101);
}
