#include "interpreter/analysis/stepper.h"
#include "interpreter/start.h"
#include "tests/reference/random_program.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

using namespace mimica;
using namespace mimica::sandbox;

namespace {

std::set<std::string> outcomesOf(Stepper& stepper, const State& from, const Input& input) {
    constexpr std::size_t mostTried = 200;
    std::set<std::string> keys;
    std::size_t tried = 0;
    stepper.forEachStep(from, input, [&](const State& next) {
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
    const ExplorationQuery query{.program = compile(environment).value(), .seed = seed};
    const Sensitivity sensitivity(*query.program);
    const SeededChance chance(seed);
    Result<State> state = start(*query.program, chance);
    if (!state || sensitivity.readsIds) {
        return 0;
    }
    Stepper stepper(query, sensitivity, *state, InputBreadth::Everything);
    int checked = 0;
    for (; checked < 6 && state->outcome == Outcome::Running; ++checked) {
        CAPTURE(seed, checked);
        Input input;
        if (checked % 2 == 0) {
            input.press(keyNames.find("Up").value());
        }
        const std::set<std::string> outcomes = outcomesOf(stepper, *state, input);
        const State twin = stepper.keys().stateOf(std::string(stepper.keys().keyOf(*state)));
        if (outcomes.empty() || stepper.gap() != ExplorationResult::Gap::None) {
            break;
        }
        CHECK((outcomesOf(stepper, twin, input) == outcomes));
        REQUIRE(step(*query.program, *state, input, chance));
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
    const ExplorationResult discovery = explore({.program = Trial(sketch).program}, {}).finish().value();
    CHECK(discovery.states == 1);
    CHECK(discovery.answer == false);
    CHECK(discovery.isComplete());
}

TEST_CASE("A rotation tells states apart only where a rule reads it") {
    const auto statesOf = [](Rule rule) {
        return explore({.program = Trial(solo(std::move(rule))).program}, {}).finish().value().states;
    };
    const Rule turn = firing({set("this", "rotation", 90)});
    CHECK(statesOf(turn) == 1);
    CHECK(statesOf(conditional(equals(location("this", "rotation"), 0), turn)) == 2);
}

TEST_CASE("A search without an end stops at its limit, and does not guess") {
    const ExplorationResult discovery =
        explore({.program = Trial(solo(set("this", "n", 0))).program}, {.states = 50}).finish().value();
    CHECK(discovery.isComplete());
    const Sketch counter = solo(conditional(no(equals(worldVariable("score"), -1)), firing({score()})));
    const ExplorationResult endless = explore({.program = Trial(counter).program}, {.states = 50}).finish().value();
    CHECK(endless.states == 50);
    CHECK(endless.end == SearchEnd::StateLimit);
    CHECK_FALSE(endless.answer.has_value());
}

TEST_CASE("Every function says what it reads, and one that does not makes the answer unknown") {
    CHECK(
        std::ranges::all_of(standardSignatures(), [](const StandardSignature& one) { return one.reads.has_value(); }));
    Externals externals = Externals::standard();
    CHECK(std::ranges::all_of(externals.signatures(),
                              [](const ExternalSignature& one) { return one.reads.has_value(); }));

    // Only a turn wins, and only this function can see one.
    const auto isTurned = [](const ExternalCall& call) { return call.state.value(call.agent(0), slot::rotation) != 0; };
    const std::optional<Reads> reads = GENERATE(std::optional<Reads>(), std::optional(Reads{Fact::Rotation}));
    externals.add({"IsTurned", ValueType::Boolean, {{"who", ValueType::Agent}}, reads}, isTurned);
    Environment environment = Trial(solo(firing({set("this", "rotation", 90)}))).program->environment;
    std::ranges::find(environment.classes, "Actor", &ClassDefinition::name)->rule =
        conditional(external("IsTurned", {{"who", variable("this")}}), firing({build::end(Outcome::Won)}),
                    firing({set("this", "rotation", 90)}));
    const ExplorationResult discovery =
        explore({.program = compile(environment, externals).value()}, {}).finish().value();
    CHECK(discovery.answer == (reads ? std::optional(true) : std::nullopt));
}
