#include "tests/reference/comparison.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <random>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

enum class Spread : std::uint8_t { Even, OnCells, Clumps, Sparse, Pile, Outside };

Expression anywhere(std::string_view found) {
    return external("Anywhere", {{"found", variable(found)}});
}

Expression within(std::string_view found, Expression distance, std::string_view base = "this") {
    return external("Within",
                    {{"found", variable(found)}, {"base", variable(base)}, {"distance", std::move(distance)}});
}

Expression nearest(std::string_view found, Expression which, std::string_view base = "this") {
    return call("lowest", {variable(found), std::move(which),
                           external("Distance", {{"from", variable(base)}, {"to", variable(found)}})});
}

Expression isBelow(std::string_view who, Expression limit) {
    return call("less", {location(who, "n"), std::move(limit)});
}

/// A rule that adds to `r` whom a condition finds as `x`. If it `speaks`, no batch can run it.
Rule noting(const Expression& condition, bool speaks = false, bool namesFound = true) {
    std::vector<Rule> actions{add(own("r"), namesFound ? call("idOf", {variable("x")}) : number(1000))};
    if (speaks) {
        actions.push_back(command("Say", {{"who", variable("this")}, {"text", text("Found")}}));
    }
    return choose("x", "Bird", conditional(condition, firing(std::move(actions))));
}

/// Birds and Owls, which are Birds too, and Cats. They all fly forward and run `rule`. Their `n` is from 0 to 19.
Sketch skyOf(const Rule& rule, Edges edges, Spread spread, int characters) {
    Sketch sketch(edges);
    const bool isVast = spread == Spread::Clumps || spread == Spread::Sparse;
    const int columns = sketch.environment.scenes[0].columns = isVast ? 700 : 13;
    const int rows = sketch.environment.scenes[0].rows = isVast ? 450 : 7;
    sketch.define("Bird", block({rule, forward()}));
    sketch.define("Owl", {}, "Bird");
    sketch.define("Cat", block({rule, forward()}));
    std::minstd_rand engine(7);
    const auto below = [&](int count) { return static_cast<int>(engine() % static_cast<unsigned>(count)); };
    const auto inside = [&](int width, int height) { return Point{below(width * 7) / 7.0, below(height * 7) / 7.0}; };
    const std::array corners{Point{}, Point{columns * 30.0 - 100, 0}, Point{9000, 7000}};
    for (int index = 0; index < characters; ++index) {
        const Point place = spread == Spread::OnCells   ? cell(below(columns), below(rows))
                            : spread == Spread::Pile    ? cell(0, below(2))
                            : spread == Spread::Outside ? inside(columns * 90, rows * 90) - cell(columns, rows)
                            : spread == Spread::Clumps && index > 2 ? corners[below(3)] + inside(100, 100)
                                                                    : inside(columns * 30, rows * 30);
        const double rotation = spread == Spread::OnCells ? 90 * below(4) : below(360);
        sketch.place(std::array{"Bird", "Owl", "Bird", "Cat"}[index % 4], place, rotation, below(20));
    }
    return sketch;
}

void compareInEverySky(const Rule& rule, int characters = 48) {
    for (const Edges edges : {Edges::Wrap, Edges::Block, Edges::Open}) {
        for (const Spread spread :
             {Spread::Even, Spread::OnCells, Spread::Clumps, Spread::Sparse, Spread::Pile, Spread::Outside}) {
            if (spread == Spread::Outside && edges != Edges::Open) {
                continue;
            }
            CAPTURE(edges, spread);
            reference::Comparison comparison{.inputs = std::vector<Input>(2)};
            CHECK(comparison.differenceIn(skyOf(rule, edges, spread, characters).environment) == "");
            CHECK(comparison.stepsCompared == 2);
        }
    }
}

} // namespace

TEST_CASE("Searches within a distance find the same as the plain interpreter, however the crowd is spread") {
    // The third distance puts the next cell exactly on the border.
    const double distance = GENERATE(0.0, 60.0, 30 - 1.0 / 2048, 5000.0, 1e300);
    const Expression near = within("x", number(distance));
    const Rule fromAnother =
        choose("y", "Cat", noting(allOf({within("y", number(90)), within("x", number(distance), "y")})));
    compareInEverySky(
        block({noting(near), noting(near), noting(nearest("x", near)), noting(allOf({near, isBelow("x", number(5))})),
               noting(allOf({within("x", call("multiply", {own("n"), number(9)})), near})), fromAnother}));
}

TEST_CASE("The nearest one is the same as in the plain interpreter, ties and tests included") {
    const bool speaks = GENERATE(false, true);
    const auto nearestWith = [&](const Expression& test) {
        return noting(nearest("x", allOf({anywhere("x"), test})), speaks);
    };
    const Rule fromAnother =
        choose("y", "Bird", noting(allOf({anywhere("y"), nearest("x", anywhere("x"), "y")}), speaks));
    compareInEverySky(block({noting(nearest("x", anywhere("x")), speaks), nearestWith(isBelow("x", number(10))),
                             nearestWith(isBelow("x", call("subtract", {own("n"), number(8)}))),
                             nearestWith(call("chanceFor", {number(0.1), variable("x")})), fromAnother}));
}

TEST_CASE("Anyone is the same as in the plain interpreter, whether many pass the test or few or none") {
    const bool speaks = GENERATE(false, true);
    const Expression fits = isBelow("x", own("n"));
    const Rule two =
        choose("y", "Owl", noting(allOf({anywhere("y"), anywhere("x"), isBelow("x", location("y", "n"))}), speaks));
    const Rule rule =
        block({noting(constant(true), speaks), noting(fits, speaks), noting(allOf({anywhere("x"), fits}), speaks),
               noting(no(allOf({anywhere("x"), fits})), speaks, false),
               noting(allOf({anywhere("x"), no(ahead("x")), anywhere("x")}), speaks), two});
    compareInEverySky(rule, GENERATE(1, 2, 48));
}

TEST_CASE("A test that fails for a distant candidate stops a search for the nearest") {
    const auto inverse = [](const Expression& value) { return call("divide", {number(1), value}); };
    const Expression test = GENERATE_COPY(isBelow("this", inverse(location("x", "n"))),
                                          call("or", {equals(location("x", "n"), 1), isBelow("x", inverse(own("n")))}));
    Sketch sketch = solo(noting(nearest("x", allOf({anywhere("x"), test}))), Edges::Open);
    sketch.define("Bird");
    for (int bird = 0; bird < 100; ++bird) {
        sketch.place("Bird", cell(6 + bird, 5), 0, bird < 99 ? 1 : 0);
    }
    CHECK(Trial(sketch).failure().problem == Problem::NotANumber);
}

TEST_CASE("A character that has strayed far is still found, until its distance is too large for a number") {
    const std::string_view parent = GENERATE("Bird", "Cat");
    const auto withCometAt = [&](double far) {
        const Rule rule = block({noting(within("x", number(50))), noting(nearest("x", anywhere("x")))});
        Sketch sketch = skyOf(rule, Edges::Open, Spread::Even, 20);
        sketch.define("Comet", update(own("posX"), constant(far)), parent);
        sketch.place("Comet", cell(0, 0));
        return sketch;
    };
    reference::Comparison comparison{.inputs = std::vector<Input>(3)};
    CHECK(comparison.differenceIn(withCometAt(1e10).environment) == "");
    CHECK(comparison.stepsCompared == 3);
    CHECK(Trial(withCometAt(1e200)).advance().failure().problem == Problem::NotANumber);
}

TEST_CASE("Candidates that a short cut never lists still count toward the limit on searching") {
    constexpr int birds = 4999;
    const Expression search = GENERATE(anywhere("x"), nearest("x", anywhere("x")));
    // The nearest is searched for twice: once to find it, and once more to bind the rest of its condition.
    const std::size_t most = search.name == "lowest" ? 500 : 1000;
    const auto trialOf = [&](std::size_t searches) {
        Sketch sketch = solo(
            block(std::vector(searches, choose("x", "Bird", conditional(search, add(own("r"), location("x", "n")))))),
            Edges::Open);
        sketch.define("Bird");
        for (int bird = 0; bird < birds; ++bird) {
            sketch.place("Bird", cell(bird % 70, bird / 70), 0, 1);
        }
        return Trial(sketch);
    };
    CHECK(trialOf(most).advance().value(1, "r") == std::to_string(most));
    CHECK(trialOf(most + 1).failure().problem == Problem::TooMuchSearching);
}
