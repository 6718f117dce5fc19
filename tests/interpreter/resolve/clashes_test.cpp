#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

using namespace mimica;
using namespace mimica::sandbox;

using enum Verdict;

namespace {

/// Wolves 1 and 2 face sheep 3 from either side.
Sketch wolvesAndSheep(std::vector<Rule> actions) {
    Sketch sketch;
    sketch.define("Wolf", labelled(whenAhead("Sheep", std::move(actions)), "Hunt", Id{7}));
    sketch.define("Sheep");
    sketch.place("Wolf", cell(4, 5), 0, 1);
    sketch.place("Wolf", cell(6, 5), 180, 2);
    sketch.place("Sheep", cell(5, 5));
    return sketch;
}

} // namespace

TEST_CASE("Everyone looks at the old state") {
    Sketch sketch;
    sketch.define("Copier", whenAhead("Copier", {update(own("n"), location("x", "n"))}));
    sketch.place("Copier", cell(1, 1), 0, 10);
    sketch.place("Copier", cell(2, 1), 180, 20);
    const Trial trial = afterStep(sketch);
    CHECK(trial.value(1, "n") == "20");
    CHECK(trial.value(2, "n") == "10");
    CHECK(trial.state.step == 1);
}

TEST_CASE("All top-level rules fire together, and none sees what another does") {
    const Trial trial = afterStep(solo(block({firing({set("this", "n", 1)}), firing({update(own("r"), own("n"))}),
                                              conditional(equals(own("n"), 0), score())})));
    CHECK(trial.value(1, "n") == "1");
    CHECK(trial.value(1, "r") == "0");
    CHECK(trial.worldValue() == "1");
}

TEST_CASE("An else chain fires its first branch that holds") {
    const auto atMost = [](double n) { return call("lessOrEqual", {own("n"), number(n)}); };
    Sketch sketch;
    sketch.define("Actor", conditional(atMost(1), score(1), conditional(atMost(2), score(10), score(100))));
    const auto [n, expected] = GENERATE(table<int, std::string>({{1, "1"}, {2, "10"}, {3, "100"}}));
    sketch.place("Actor", cell(0, 0), 0, n);
    CHECK(afterStep(sketch).worldValue() == expected);
}

TEST_CASE("The upper rule wins a clash, and the lower one is dropped whole") {
    const Trial trial = afterStep(
        solo(block({firing({set("this", "n", 1)}),
                    firing({score(), set("this", "r", 5), moveBy("this", {30, 0}), createAt("Actor", cell(0, 0)),
                            end(Outcome::Won), set("this", "n", 2), build::remove("this")})})));
    CHECK(trial.verdicts(1) == Verdicts{Taken, Clashed});
    CHECK(trial.dump() == "step 1 next 2 running score=0\n1 Actor 165 165 0  1 0 ");
}

TEST_CASE("A dropped firing blocks nothing after it") {
    const Trial trial =
        afterStep(solo(block({firing({set("this", "n", 1)}), firing({set("this", "r", 5), set("this", "n", 2)}),
                              firing({set("this", "r", 6)})})));
    CHECK(trial.verdicts(1) == Verdicts{Taken, Clashed, Taken});
    CHECK(trial.value(1, "r") == "6");
}

TEST_CASE("A dropped firing does not fall through to its else") {
    const Trial trial = afterStep(
        solo(block({firing({set("this", "n", 1)}), conditional(constant(true), set("this", "n", 2), score())})));
    CHECK(trial.verdicts(1) == Verdicts{Taken, Clashed});
    CHECK(trial.worldValue() == "0");
}

TEST_CASE("A subclass's rules come before inherited ones, which still run") {
    Sketch sketch;
    sketch.define("Pup", firing({set("this", "n", 3)}), "Dog");
    sketch.define("Animal", block({firing({set("this", "n", 1)}), firing({score()})}));
    sketch.define("Dog", firing({set("this", "n", 2)}), "Animal");
    const auto [type, n] = GENERATE(table<std::string, std::string>({{"Animal", "1"}, {"Dog", "2"}, {"Pup", "3"}}));
    sketch.place(type, cell(0, 0));
    const Trial trial = afterStep(sketch);
    CHECK(trial.value(1, "n") == n);
    CHECK(trial.worldValue() == "1");
}

TEST_CASE("One agent may write the same value twice") {
    const Trial trial = afterStep(
        solo(block({firing({forward(), build::remove("this")}), firing({forward(), build::remove("this")})})));
    CHECK(trial.verdicts(1) == Verdicts{Taken, Taken});
}

TEST_CASE("A firing that gives one location two values is dropped") {
    const Trial trial = afterStep(solo(firing({set("this", "n", 1), set("this", "n", 2)})));
    CHECK(trial.verdicts(1) == Verdicts{Clashed});
    CHECK(trial.value(1, "n") == "0");
}

TEST_CASE("A move writes both coordinates") {
    const Trial trial = afterStep(solo(block({firing({set("this", "posX", 15)}), firing({set("this", "posY", 15)})})));
    CHECK(trial.position(1) == cell(0, 5));
    CHECK(trial.verdicts(1) == Verdicts{Taken, Clashed});
}

TEST_CASE("Outside a FiringRule each outermost block of updates is a firing") {
    const Rule first = firing({set("this", "n", 1)});
    const Rule clashing = set("this", "n", 2);
    const auto scoreAfter = [&](const Rule& rule) { return afterStep(solo(block({first, rule}))).worldValue(); };
    CHECK(scoreAfter(block({clashing, score()})) == "0");
    CHECK(scoreAfter(block({clashing, block({score()})})) == "0");
    CHECK(scoreAfter(block({clashing, conditional(constant(true), score())})) == "0");
    CHECK(scoreAfter(block({block({clashing}), block({score()})})) == "1");
    CHECK(scoreAfter(block({clashing, firing({score()})})) == "1");
    CHECK(scoreAfter(firing({clashing, firing({score()})})) == "0");
}

TEST_CASE("Only one agent gets to set, move or remove a character, even with equal values") {
    const Rule action = GENERATE(set("x", "n", 9), moveBy("x", {0, 30}), build::remove("x"));
    const Trial trial = afterStep(wolvesAndSheep({action, score()}));
    CHECK(trial.worldValue() == "1");
    REQUIRE(trial.trace.size() == 2);
    CHECK(trial.trace[0].verdict == Taken);
    CHECK(trial.trace[1].verdict == Clashed);
    CHECK(trial.trace[1].rule == Id{7});
    CHECK(trial.trace[1].rivalRule == Id{7});
    CHECK(trial.trace[1].rivalActor == trial.trace[0].actor);
    CHECK(trial.trace[1].targets == std::vector<AgentId>{3});
}

TEST_CASE("Two agents may set different attributes of one character") {
    const Trial trial =
        afterStep(wolvesAndSheep({conditional(equals(own("n"), 1), set("x", "n", 8), set("x", "r", 9))}));
    CHECK(trial.value(3, "n") == "8");
    CHECK(trial.value(3, "r") == "9");
}

TEST_CASE("A world variable clashes on different values only") {
    const auto lastVerdict = [](const Expression& value) {
        return afterStep(wolvesAndSheep({update(worldVariable("score"), value)})).trace.at(1).verdict;
    };
    CHECK(lastVerdict(number(4)) == Taken);
    CHECK(lastVerdict(own("n")) == Clashed);
}

TEST_CASE("Removing an agent that others update is no clash") {
    const Sketch sketch = wolvesAndSheep(
        {conditional(equals(own("n"), 1), build::remove("x"), block({set("x", "n", 5), moveBy("x", {0, 30})})),
         score()});
    const Trial trial = afterStep(sketch, GENERATE(range(1, 9)));
    CHECK(trial.worldValue() == "2");
    CHECK_FALSE(trial.has(3));
}

TEST_CASE("The lower rank wins, and each agent has it about half the time") {
    const Sketch sketch = wolvesAndSheep({update(location("x", "n"), own("n"))});
    int firstWins = 0;
    SECTION("across seeds") {
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const SeededChance chance(seed);
            const bool won = afterStep(sketch, seed).value(3, "n") == "1";
            REQUIRE(won == (chance.unit({0, 1}) < chance.unit({0, 2})));
            firstWins += won ? 1 : 0;
        }
    }
    SECTION("across steps") {
        Trial trial(sketch);
        for (int i = 0; i < 400; ++i) {
            firstWins += trial.advance().value(3, "n") == "1" ? 1 : 0;
        }
    }
    CHECK(firstWins > 160);
    CHECK(firstWins < 240);
}

TEST_CASE("Additions accumulate and never clash") {
    const Trial trial = afterStep(wolvesAndSheep({score(), add(location("x", "n"), own("n")), slideBy("x", {0, 10})}));
    CHECK(trial.worldValue() == "2");
    CHECK(trial.value(3, "n") == "3");
    CHECK(trial.position(3) == cell(5, 5) + Point{0, 20});
}

TEST_CASE("An addition comes after a set, whichever is written first") {
    const Rule setting = firing({set("this", "n", 10), moveBy("this", {30, 0})});
    const Rule adding = firing({add(own("n"), number(1)), slideBy("this", {0, 30})});
    const Trial trial = afterStep(solo(GENERATE_COPY(block({setting, adding}), block({adding, setting}))));
    CHECK(trial.value(1, "n") == "11");
    CHECK(trial.position(1) == cell(6, 6));
}

TEST_CASE("Additions are summed in the order in which firings are taken") {
    const auto sum = [](double a, double b, double c) {
        const auto adding = [](double amount) { return firing({add(own("r"), number(amount))}); };
        return afterStep(solo(block({adding(a), adding(b), adding(c)}))).value(1, "r");
    };
    CHECK(sum(1e17, 1, -1e17) == "0");
    CHECK(sum(1e17, -1e17, 1) == "1");
}

TEST_CASE("Rotation stays between 0 and 360") {
    CHECK(afterStep(solo(set("this", "rotation", -90))).value(1, "rotation") == "270");
    CHECK(afterStep(solo(set("this", "rotation", 360))).value(1, "rotation") == "0");
    CHECK(afterStep(solo(add(own("rotation"), number(450)))).value(1, "rotation") == "90");
    const Rule sameTurn = block({firing({set("this", "rotation", -90)}), firing({set("this", "rotation", 270)})});
    CHECK(afterStep(solo(sameTurn)).verdicts(1) == Verdicts{Taken, Taken});
}

TEST_CASE("Strict mode names the step, the location, both values, both agents and both rules") {
    Sketch sketch =
        solo(block({labelled(firing({set("this", "n", 1)}), "One"),
                    conditional(equals(call("step"), 2), labelled(firing({set("this", "n", 2)}), "Two", Id{9}))}));
    Trial trial(sketch);
    trial.options.strict = true;
    const Diagnostic error = trial.advance(2).failure();
    CHECK(error.problem == Problem::UpdatesClash);
    CHECK(error.arguments == Words{"3", "Actor 1.n", "1", "Actor 1", "One", "2", "Actor 1", "Two"});
    CHECK(error.subject == Id{9});
}

TEST_CASE("Strict mode names the two agents that disagree on a world variable") {
    Trial trial(wolvesAndSheep({update(worldVariable("score"), own("n"))}));
    trial.options.strict = true;
    const bool oneIsFirst = trial.chance.unit({0, 1}) < trial.chance.unit({0, 2});
    const std::string first = oneIsFirst ? "1" : "2";
    const std::string second = oneIsFirst ? "2" : "1";
    CHECK(trial.failure().arguments ==
          Words{"1", "score", first, "Wolf " + first, "Hunt", second, "Wolf " + second, "Hunt"});
}

TEST_CASE("Strict mode drops other clashes as usual") {
    Trial trial(wolvesAndSheep({GENERATE(set("x", "n", 9), build::remove("x")), score()}));
    trial.options.strict = true;
    CHECK(trial.advance().worldValue() == "1");
}

TEST_CASE("Lost beats won, which beats stopped, and an ended run stays as it is") {
    using enum Outcome;
    const auto [one, other, outcome] =
        GENERATE(table<Outcome, Outcome, Outcome>({{Won, Lost, Lost}, {Lost, Won, Lost}, {Won, Stopped, Won}}));
    Trial trial = afterStep(solo(block({firing({end(one), score()}), firing({end(other)})})));
    CHECK(trial.state.outcome == outcome);
    CHECK(trial.worldValue() == "1");
    const std::string ended = trial.dump();
    CHECK(trial.advance(3).dump() == ended);
}
