#include "interpreter/analysis/stepper.h"
#include "interpreter/start.h"
#include "tests/reference/random_program.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

using namespace mimica;
using namespace mimica::sandbox;

namespace {

std::set<std::string> outcomesOf(Stepper& stepper, const State& from, std::optional<std::size_t> key) {
    constexpr std::size_t mostTried = 200;
    std::set<std::string> keys;
    std::size_t tried = 0;
    stepper.forEachStep(from, key, [&](const State& next) {
        keys.insert(stepper.keys().keyOf(next));
        return ++tried < mostTried;
    });
    return tried < mostTried ? keys : std::set<std::string>();
}

/// Returns how many steps could be checked.
int checkAgainstRun(std::uint32_t seed) {
    Environment environment = reference::randomProgram(seed);
    std::vector<Placement<std::string>>& placements = environment.scenes[0].placements.edit();
    placements.resize(std::min<std::size_t>(placements.size(), 4));
    const Inquiry inquiry{.program = compile(environment).value(), .seed = seed};
    const Sensitivity sensitivity(*inquiry.program);
    const SeededChance chance(seed);
    Result<State> state = start(*inquiry.program, chance);
    if (!state || sensitivity.readsIds) {
        return 0;
    }
    Stepper stepper(inquiry, sensitivity, *state);
    int checked = 0;
    for (; checked < 6 && state->outcome == Outcome::Running; ++checked) {
        CAPTURE(seed, checked);
        const std::optional<std::size_t> key = checked % 2 == 0 ? keyNames.find("Up") : std::nullopt;
        const std::set<std::string> outcomes = outcomesOf(stepper, *state, key);
        const State twin = stepper.keys().stateOf(std::string(stepper.keys().keyOf(*state)));
        if (outcomes.empty() || stepper.gap() != Discovery::Gap::None) {
            break;
        }
        CHECK((outcomesOf(stepper, twin, key) == outcomes));
        REQUIRE(step(*inquiry.program, *state, inputOf(key), chance));
        CHECK(outcomes.contains(stepper.keys().keyOf(*state)));
    }
    return checked;
}

} // namespace

TEST_CASE("In random programs, a run's step is among the outcomes, and states with one key have the same outcomes") {
    int checked = 0;
    for (std::uint32_t seed = 1; seed <= 500; ++seed) {
        checked += checkAgainstRun(seed);
    }
    CHECK(checked > 200);
}

TEST_CASE("States that differ only in ids or in the step are one state", "[threads]") {
    Sketch sketch = solo(firing({createAt("Actor", cell(5, 5)), build::remove("this")}));
    const Discovery discovery = explore({.program = Trial(sketch).program}, {}).value();
    CHECK(discovery.states == 1);
    CHECK(discovery.answer == false);
    CHECK(discovery.isComplete());
}

TEST_CASE("A rotation tells states apart only where a rule reads it") {
    const auto statesOf = [](Rule rule) {
        return explore({.program = Trial(solo(std::move(rule))).program}, {}).value().states;
    };
    const Rule turn = firing({set("this", "rotation", 90)});
    CHECK(statesOf(turn) == 1);
    CHECK(statesOf(conditional(equals(location("this", "rotation"), 0), turn)) == 2);
}

TEST_CASE("A search without an end stops at its limit, and does not guess") {
    const Discovery discovery = explore({.program = Trial(solo(set("this", "n", 0))).program}, {.states = 50}).value();
    CHECK(discovery.isComplete());
    const Sketch counter = solo(conditional(no(equals(worldVariable("score"), -1)), firing({score()})));
    const Discovery endless = explore({.program = Trial(counter).program}, {.states = 50}).value();
    CHECK(endless.states == 50);
    CHECK(endless.end == SearchEnd::StateLimit);
    CHECK_FALSE(endless.answer.has_value());
}
