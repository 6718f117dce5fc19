#include "tests/support/card_game.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// The y of the first character after each of some steps.
std::vector<double> heightsOver(CardRun& run, int steps) {
    std::vector<double> heights;
    while (std::ssize(heights) < steps) {
        heights.push_back(run.advance().position(1).y);
    }
    return heights;
}

/// A solid Hero, who falls, and jumps 90 pixels on Space.
struct Platformer : CardGame {
    explicit Platformer(double speed = 30, bool flaps = false) : CardGame(speed) {
        addCard(hero, {key()}, {clause(kinds::leap(), {{"height", 90.0}, {"inTheAir", flaps}})});
    }

    Id hero = addClass("Hero", {.solid = true}, Physics{.gravity = 30});
    Id block = addClass("Block", {.solid = true});
};

} // namespace

TEST_CASE("A speed is the same at any number of steps a second, and a subclass may have its own") {
    const int rate = GENERATE(5, 30, 60);
    CardGame game(rate);
    const Id car = game.addClass("Car", {}, Physics{6});
    game.place(car, {15, 15});
    game.place(game.addClass("Taxi", {}, {}, car), {15, 15}, 270);
    game.place(game.addClass("Lorry", {}, Physics{2}, car), {15, 15});
    game.place(game.addClass("Wreck", {}, Physics{}, car), {15, 15});
    game.place(game.addClass("Bus", {.period = 5}, {}, car), {15, 15});
    CardRun run(game.project);
    run.advance(rate);
    CHECK(run.position(1) == Point{195, 15});
    CHECK(run.position(2) == Point{15, 195});
    CHECK(run.position(3) == Point{75, 15});
    CHECK(run.position(4) == Point{15, 15});
    CHECK(run.position(5) == Point{195, 15});
}

TEST_CASE("A card sets one character's speed, or adds to it") {
    const int rate = GENERATE(5, 30, 60);
    CardGame game(rate);
    const Id car = game.addClass("Car", {}, Physics{1});
    const Id taxi = game.addClass("Taxi", {}, {}, car);
    game.addCard(taxi, {game.key("A")}, {game.clause(kinds::speed(), {{"how", "add"}, {"speed", 2.0}})});
    game.addCard(taxi, {game.key("S")}, {game.clause(kinds::speed(), {{"speed", 4.0}})});
    game.place(taxi, {15, 15});
    game.place(car, {15, 45});
    CardRun run(game.project);
    const auto cellsASecondAfter = [&](std::string_view key) {
        const double from = run.press(key).position(1).x;
        return (run.advance(rate).position(1).x - from) / 30;
    };
    CHECK(cellsASecondAfter("A") == 3);
    CHECK(cellsASecondAfter("S") == 4);
    CHECK(cellsASecondAfter("A") == 6);
    CHECK(run.position(2).x == Approx(15 + 30.0 * (3 * rate + 3) / rate));
}

TEST_CASE("A move with a pace is made so many times a second") {
    const int rate = GENERATE(5, 30, 60);
    CardGame game(rate);
    const Id car = game.addClass("Car");
    game.addCard(car, {}, {game.clause(kinds::move(), {{"x", 30.0}, {"y", 15.0}, {"pace", 4.0}})});
    game.place(car, {15, 15});
    CardRun run(game.project);
    CHECK(run.advance(rate).position(1).x == Approx(135));
    CHECK(run.position(1).y == Approx(75));
}

TEST_CASE("A character falls ever faster, and lands on a solid or on the bottom edge") {
    Platformer game;
    game.place(game.hero, {45, 15});
    game.place(game.hero, {105, 15});
    game.place(game.addClass("Leaf", {}, Physics{.gravity = 30}), {165, 15});
    game.place(game.block, {45, 315});
    game.place(game.block, {165, 315});
    CardRun run(game.project);
    CHECK(heightsOver(run, 5) == std::vector<double>{16, 18, 21, 25, 30});
    run.advance(60);
    CHECK(run.position(1) == Point{45, 285});
    CHECK(run.position(2) == Point{105, 435});
    CHECK(run.position(3) == Point{165, 285});
}

TEST_CASE("A character walks along a ledge, and falls once it is off") {
    Platformer game;
    game.addCard(game.hero, {}, {game.clause(kinds::move(), {{"x", 3.0}, {"adds", GENERATE(false, true)}})});
    game.place(game.hero, {45, 285});
    game.place(game.block, {45, 315});
    game.place(game.block, {75, 315});
    CardRun run(game.project);
    CHECK(run.advance(20).position(1) == Point{105, 285});
    CHECK(run.advance().position(1) == Point{108, 286});
    CHECK(run.advance(29).position(1) == Point{195, 435});
}

TEST_CASE("A jump reaches its height, from the bottom edge or from a solid") {
    const int rate = GENERATE(15, 30, 60);
    const double ground = GENERATE(435, 285);
    Platformer game(rate);
    game.place(game.hero, {45, ground});
    game.place(game.block, {ground == 285 ? 45.0 : 105.0, 315});
    CardRun run(game.project);
    const std::vector<double> heights = heightsOver(run.press(), 2 * rate);
    CHECK(ground - std::ranges::min(heights) == Approx(90.25).margin(0.3));
    CHECK(heights.back() == ground);
}

TEST_CASE("A jump does not work in the air, unless the card says so") {
    const bool flaps = GENERATE(false, true);
    Platformer game(30, flaps);
    game.place(game.hero, {45, 435});
    CardRun run(game.project);
    const double between = run.press().advance(5).position(1).y;
    const double top = std::ranges::min(heightsOver(run.press(), 60));
    CHECK((flaps ? between : 435) - top == Approx(90).margin(flaps ? 9 : 0.2));
    CHECK(between < 400);
}

TEST_CASE("A character that bumps its head falls back at once") {
    Platformer game;
    game.place(game.hero, {45, 435});
    game.place(game.block, {45, 375});
    CardRun run(game.project);
    const std::vector<double> heights = heightsOver(run.press(), 14);
    CHECK(std::ranges::min(heights) == 405);
    CHECK(std::ranges::count(heights, 405) <= 2);
    CHECK(heights.back() == 435);
}

TEST_CASE("A falling ball bounces nearly as high as it began, and never gets through the floor") {
    const std::string floorIs = GENERATE("an edge", "solid", "not solid");
    CAPTURE(floorIs);
    CardGame game;
    const Id ball = game.addClass("Ball", {{4, 4}, floorIs == "solid"}, Physics{.gravity = 30});
    const Id floor = game.addClass("Floor", {{600, 2}, floorIs == "solid"});
    const double ground = floorIs == "an edge" ? 448 : 397;
    game.place(ball, {300, ground - 220});
    if (floorIs == "an edge") {
        game.addCard(ball, {}, {game.clause(kinds::bounce())});
    } else {
        game.place(floor, {300, 400});
        game.addBounce(ball, floor);
    }
    CardRun run(game.project);
    run.advance(21);
    CHECK(std::ranges::min(heightsOver(run, 40)) == ground - 210);
    const std::vector<double> later = heightsOver(run, 1000);
    if (floorIs == "not solid") {
        // It sinks in for one step before each bounce, and the speed that it gains there makes up for what it loses.
        CHECK(std::ranges::min(later) == ground - 210);
        CHECK(std::ranges::max(later) <= ground + 21);
    } else {
        CHECK(std::ranges::min(later) > ground - 210);
        CHECK(later.back() == Approx(ground).margin(1));
    }
}
