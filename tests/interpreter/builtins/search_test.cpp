#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <map>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

constexpr Box everywhere{{-300, -300}, {300, 300}};

Rule remember(std::string_view who) {
    return update(own("n"), call("idOf", {variable(who)}));
}

/// Actor 1, and Ghosts 2, 3... with these values of `n`, all in the cell in front of it.
Sketch beforeGhosts(Rule rule, const std::vector<int>& ghosts) {
    Sketch sketch = solo(std::move(rule));
    sketch.define("Ghost");
    for (const int n : ghosts) {
        sketch.place("Ghost", cell(6, 5), 0, n);
    }
    return sketch;
}

} // namespace

TEST_CASE("Figure 14 holds in a world without bricks, and stops at a brick") {
    Sketch sketch = solo(choose("x", "Brick", conditional(no(ahead("x")), forward())));
    sketch.define("Brick");
    CHECK(afterStep(sketch).position(1) == cell(6, 5));
    sketch.place("Brick", cell(0, 0));
    sketch.place("Brick", cell(8, 5));
    CHECK(Trial(sketch).advance(5).position(1) == cell(7, 5));
}

TEST_CASE("A class matches its subclasses, and not its parent or siblings") {
    const auto [type, score] =
        GENERATE(table<std::string, std::string>({{"Dog", "1"}, {"Pup", "1"}, {"Animal", "0"}, {"Cat", "0"}}));
    Sketch sketch = solo(GENERATE(whenAhead("Dog", {sandbox::score()}), choose("x", "Dog", sandbox::score())));
    sketch.define("Animal");
    sketch.define("Dog", {}, "Animal");
    sketch.define("Cat", {}, "Animal");
    sketch.define("Pup", {}, "Dog");
    sketch.place(type, cell(6, 5));
    CHECK(afterStep(sketch).worldValue() == score);
}

TEST_CASE("Tests on a found character are part of the search, and the pick among matches is even") {
    const Expression scared = equals(location("x", "n"), 1);
    const Expression condition = GENERATE_COPY(allOf({ahead("x"), scared}), Expression(scared));
    Trial trial(beforeGhosts(choose("x", "Ghost", conditional(condition, remember("x"))), {0, 1, 0, 1, 1}));
    std::map<std::string, int> picks;
    for (int i = 0; i < 600; ++i) {
        ++picks[trial.advance().value(1, "n")];
    }
    CHECK(picks.size() == 3);
    for (const char* id : {"3", "5", "6"}) {
        CHECK(picks[id] > 150);
        CHECK(picks[id] < 250);
    }
}

TEST_CASE("A negated search holds only when no candidate passes its tests") {
    const Rule rule =
        choose("x", "Ghost", conditional(no(allOf({ahead("x"), equals(location("x", "n"), 1)})), score()));
    CHECK(afterStep(beforeGhosts(rule, {0, 2})).worldValue() == "1");
    CHECK(afterStep(beforeGhosts(rule, {0, 1, 2})).worldValue() == "0");
}

TEST_CASE("A search backtracks into earlier ones") {
    const Expression fit = equals(call("subtract", {location("a", "n"), location("b", "n")}), 7);
    const Expression condition =
        GENERATE_COPY(allOf({ahead("a"), ahead("b"), fit}), allOf({allOf({ahead("a"), ahead("b")}), fit}),
                      allOf({ahead("b"), fit}), Expression(fit));
    const Rule rule = choose(
        "a", "Ghost",
        choose("b", "Ghost", conditional(condition, block({remember("a"), update(own("r"), location("b", "n"))}))));
    const Trial trial = afterStep(beforeGhosts(rule, {1, 2, 4, 11, 20}), GENERATE(range(1, 6)));
    CHECK(trial.value(1, "n") == "5");
    CHECK(trial.value(1, "r") == "4");
}

TEST_CASE("A search backtracks into the other side of an or") {
    const Expression either = call("or", {ahead("x"), area("x", {{-45, -15}, {-15, 15}})});
    Sketch sketch = beforeGhosts(
        choose("x", "Ghost", conditional(allOf({either, equals(location("x", "n"), 1)}), remember("x"))), {0});
    sketch.place("Ghost", cell(4, 5), 0, 1);
    CHECK(afterStep(sketch).value(1, "n") == "3");
}

TEST_CASE("A variable that is bound already is tested, not bound again") {
    Sketch sketch = beforeGhosts(
        choose("x", "Ghost", conditional(allOf({area("x", everywhere), no(ahead("x"))}), remember("x"))), {0, 0, 0});
    sketch.place("Ghost", cell(0, 0));
    CHECK(afterStep(sketch, GENERATE(range(1, 6))).value(1, "n") == "5");
}

TEST_CASE("A binding ends with the conditional that made it") {
    Sketch sketch = beforeGhosts(choose("x", "Ghost",
                                        block({conditional(ahead("x"), score()),
                                               conditional(area("x", {{-45, -15}, {-15, 15}}), remember("x"))})),
                                 {0});
    sketch.place("Ghost", cell(4, 5));
    const Trial trial = afterStep(sketch);
    CHECK(trial.worldValue() == "1");
    CHECK(trial.value(1, "n") == "3");
}

TEST_CASE("A plain ChooseRule never picks the actor, and does nothing without candidates") {
    Sketch sketch = solo(choose("x", "Actor", remember("x")));
    CHECK(afterStep(sketch).trace.empty());
    sketch.place("Actor", cell(0, 0));
    const Trial trial = afterStep(sketch, GENERATE(range(1, 6)));
    CHECK(trial.value(1, "n") == "2");
    CHECK(trial.value(2, "n") == "1");
}

TEST_CASE("The else of a plain ChooseRule runs when nobody satisfies the condition") {
    const Expression scared = equals(location("x", "n"), 1);
    const Rule counting = choose("x", "Ghost", conditional(scared, score(1), score(10)));
    CHECK(afterStep(beforeGhosts(counting, {0, 1, 0})).worldValue() == "1");
    CHECK(afterStep(beforeGhosts(counting, {0, 0})).worldValue() == "10");
    CHECK(afterStep(beforeGhosts(counting, {})).worldValue() == "10");

    const Rule naming = choose("x", "Ghost", conditional(scared, score(), remember("x")));
    CHECK(afterStep(beforeGhosts(naming, {0})).value(1, "n") == "2");
    CHECK(afterStep(beforeGhosts(naming, {})).trace.empty());
}

TEST_CASE("An inner variable hides an outer one of the same name") {
    const Rule rule = choose("x", "Ghost", block({create("x", "Ghost", set("x", "n", 5)), set("x", "n", 6)}));
    const Trial trial = afterStep(beforeGhosts(rule, {0}));
    CHECK(trial.value(2, "n") == "6");
    CHECK(trial.value(3, "n") == "5");
}

TEST_CASE("A pick does not depend on how agents are stored") {
    const Sketch sketch = beforeGhosts(choose("x", "Ghost", remember("x")), {0, 0, 0, 0});
    Trial plain(sketch);
    Trial shuffled(sketch);
    Table& ghosts = shuffled.state.tables[2];
    std::vector<double> values = shuffled.program->code[2].defaults;
    ghosts.swapRemove(0);
    ghosts.append(2, values);
    for (int i = 0; i < 20; ++i) {
        REQUIRE(plain.advance().value(1, "n") == shuffled.advance().value(1, "n"));
    }
}
