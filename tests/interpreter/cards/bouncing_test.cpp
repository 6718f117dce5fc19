#include "tests/support/card_game.h"
#include "tests/support/catch.h"

#include <random>

using namespace mimica;
using namespace mimica::test;

namespace {

/// Runs until a character has turned, and returns its new facing.
double nextFacing(CardRun& run, AgentId id) {
    const double before = run.rotation(id);
    for (int count = 0; count < 200 && run.rotation(id) == before; ++count) {
        run.advance();
    }
    return run.rotation(id);
}

double drawnBetween(std::mt19937& engine, double low, double high) {
    return quantised(low + (high - low) * (engine() % 10'000) / 10'000);
}

/// Whether a facing is one of the four that mirrors make of another.
bool isMirrorImage(double facing, double first) {
    return std::abs(std::abs(Rotation(facing).sine()) - std::abs(Rotation(first).sine())) < 1e-9;
}

} // namespace

TEST_CASE("A ball comes off each edge as light does off a mirror") {
    const auto [before, after] = GENERATE(table<double, double>(
        {{0, 180}, {30, 150}, {90, 270}, {100, 260}, {180, 0}, {200, 340}, {270, 90}, {300, 60}}));
    CardGame game;
    const Id ball = game.addClass("Ball", {{10, 10}}, Physics{10});
    game.addCard(ball, {}, {game.clause(kinds::bounce())});
    game.place(ball, {300, 225}, before);
    CardRun run(game.project);
    CHECK(nextFacing(run, 1) == after);
}

TEST_CASE("A ball that flies into a corner comes straight back") {
    const auto [start, before, after] = GENERATE(table<Point, double, double>(
        {{{550, 50}, 45, 225}, {{50, 50}, 135, 315}, {{50, 400}, 225, 45}, {{550, 400}, 315, 135}}));
    CardGame game;
    const Id ball = game.addClass("Ball", {{10, 10}}, Physics{10});
    game.addCard(ball, {}, {game.clause(kinds::bounce())});
    game.place(ball, start, before);
    CardRun run(game.project);
    CHECK(nextFacing(run, 1) == after);
}

TEST_CASE("A character that a card moves cell by cell bounces off the edge too") {
    CardGame game(5);
    const Id ball = game.addClass("Ball");
    game.addCard(ball, {}, {game.clause(kinds::move(), {{"x", 30.0}})}).frame = Frame::FirstPerson;
    game.addCard(ball, {}, {game.clause(kinds::bounce())});
    game.place(ball, {555, 15});
    CardRun run(game.project);
    CHECK(run.advance().position(1) == Point{585, 15});
    CHECK(run.advance().position(1) == Point{555, 15});
}

TEST_CASE("A ball comes off each face of a body at the angle at which it came") {
    const bool isSolid = GENERATE(false, true);
    const double inward = GENERATE(0, 90, 180, 270);
    const double slant = GENERATE(0, 20, -50, 70);
    CAPTURE(isSolid, inward, slant);
    CardGame game;
    const Id ball = game.addClass("Ball", {{10, 10}, isSolid}, Physics{7});
    const Id block = game.addClass("Block", {{60, 60}, isSolid});
    game.addBounce(ball, block);
    const Point hit = Point{300, 225} - project({35, 0}, inward);
    game.place(ball, hit - project({50, 0}, inward + slant), inward + slant);
    game.place(block, {300, 225});
    CardRun run(game.project);
    const double after = normalAngle(inward + 180 - slant);
    CHECK(nextFacing(run, 1) == after);
    // It has gone back to where it hit, and one step on from there.
    const Point wanted = hit + project({7, 0}, after);
    CHECK(run.position(1).x == Approx(wanted.x).margin(0.02));
    CHECK(run.position(1).y == Approx(wanted.y).margin(0.02));
}

TEST_CASE("Where a ball hits a bat sets its angle") {
    const auto [along, turn] = GENERATE(table<double, double>({{0, 0}, {25, 30}, {-25, -30}, {45, 54}}));
    const auto facingAfter = [](Point batSize, Point start, double facing) {
        CardGame game;
        const Id ball = game.addClass("Ball", {{10, 10}}, Physics{7});
        const Id bat = game.addClass("Bat", {batSize});
        game.addBounce(ball, bat, true);
        game.place(ball, Point{300, 225} + start, facing);
        game.place(bat, {300, 225});
        CardRun run(game.project);
        return nextFacing(run, 1);
    };
    CHECK(facingAfter({90, 10}, {along, -50}, 270) == 90 - turn);
    CHECK(facingAfter({90, 10}, {along, 50}, 90) == 270 + turn);
    CHECK(facingAfter({10, 90}, {50, along}, 180) == normalAngle(-turn));
    CHECK(facingAfter({10, 90}, {-50, along}, 0) == 180 + turn);
}

TEST_CASE("A ball that is too quick to overlap a thin bat bounces once, and neither passes it nor sticks") {
    std::mt19937 engine(1);
    for (int trial = 0; trial < 100; ++trial) {
        const double speed = drawnBetween(engine, 20, 120);
        const double facing = normalAngle(drawnBetween(engine, -20, 20));
        CAPTURE(trial, speed, facing);
        CardGame game;
        const Id ball = game.addClass("Ball", {{4, 4}, trial % 2 == 0}, Physics{speed});
        const Id bat = game.addClass("Bat", {{2, 300}, trial % 2 == 0});
        const Clause other = game.touch(bat);
        game.addCard(ball, {other}, {game.clause(kinds::bounce(), {{"whom", other.id}}), game.scores()});
        game.place(ball, {drawnBetween(engine, 100, 200), 225}, facing);
        game.place(bat, {300, 225});
        CardRun run(game.project);
        run.advance(40);
        REQUIRE(run.worldValue() == "1");
        REQUIRE(run.rotation(1) == normalAngle(180 - facing));
        REQUIRE(run.position(1).x == 2);
    }
}

TEST_CASE("A ball that hits a bat and then an edge in one step bounces off the bat, whichever card is above") {
    CardGame game;
    const Id ball = game.addClass("Ball", {{4, 4}}, Physics{60});
    const Id bat = game.addClass("Bat", {{2, 450}});
    game.addCard(ball, {}, {game.clause(kinds::bounce())});
    game.addBounce(ball, bat);
    if (GENERATE(false, true)) {
        std::ranges::reverse(game.project.classAt(ball).cards);
    }
    game.place(ball, {275, 30}, 45);
    game.place(bat, {300, 225});
    CardRun run(game.project);
    CHECK(run.advance(5).position(1).x < 297);
    CHECK(run.rotation(1) == 225);
}

TEST_CASE("A ball stays within the edges for thousands of steps, and keeps its speed") {
    std::mt19937 engine(GENERATE(1, 2, 3, 4, 5));
    const double speed = drawnBetween(engine, 5, 90);
    const double facing = drawnBetween(engine, 0, 360);
    CardGame game;
    const Id ball = game.addClass("Ball", {{10, 10}}, Physics{speed});
    game.addCard(ball, {}, {game.clause(kinds::bounce())});
    game.place(ball, {300, 225}, facing);
    CardRun run(game.project);
    double travelled = 0;
    for (int count = 0; count < 3000; ++count) {
        const Point from = run.position(1);
        const Point to = run.advance().position(1);
        const double room = std::min({to.x - 5, to.y - 5, 595 - to.x, 445 - to.y});
        const double length = std::hypot(to.x - from.x, to.y - from.y);
        travelled += length;
        CAPTURE(count, speed, facing, to);
        REQUIRE(room >= 0);
        REQUIRE((room == 0 || std::abs(length - speed) < 0.002));
        REQUIRE(isMirrorImage(run.rotation(1), facing));
    }
    CHECK(travelled > 0.8 * 3000 * speed);
}

TEST_CASE("A row of blocks is one smooth wall to a ball") {
    for (int x = 200; x < 230; ++x) {
        CAPTURE(x);
        CardGame game;
        const Id ball = game.addClass("Ball", {{10, 10}}, Physics{25});
        const Id block = game.addClass("Block");
        game.addBounce(ball, block);
        game.place(ball, {1.0 * x, 200}, 320);
        for (int column = 0; column < 20; ++column) {
            game.place(block, sandbox::cell(column, 10));
        }
        CardRun run(game.project);
        CHECK(nextFacing(run, 1) == 40);
    }
}

TEST_CASE("A ball stays in a box of blocks for thousands of steps") {
    const int seed = GENERATE(range(0, 8));
    std::mt19937 engine(seed);
    const double speed = drawnBetween(engine, 5, 50);
    const double facing = seed < 2 ? 45 : drawnBetween(engine, 0, 360);
    CardGame game;
    const Id ball = game.addClass("Ball", {{10, 10}, seed % 2 == 0}, Physics{speed});
    const Id block = game.addClass("Block", {.solid = true});
    game.addBounce(ball, block);
    game.place(ball, {240, 240}, facing);
    for (int along = 0; along < 7; ++along) {
        for (const Point place : {sandbox::cell(4 + along, 4), sandbox::cell(11, 4 + along),
                                  sandbox::cell(11 - along, 11), sandbox::cell(4, 11 - along)}) {
            game.place(block, place);
        }
    }
    CardRun run(game.project);
    // A ball that is not solid is up to one step's way into the wall before it bounces.
    const Box inside = Box::around({240, 240}, {170, 170}).grown({speed, speed});
    int turns = 0;
    for (int count = 0; count < 2000; ++count) {
        const double before = run.rotation(1);
        CAPTURE(seed, count, speed, facing);
        REQUIRE(inside.contains(run.advance().position(1)));
        REQUIRE(isMirrorImage(run.rotation(1), facing));
        turns += run.rotation(1) == before ? 0 : 1;
    }
    CHECK(turns > 0.5 * 2000 * speed / 170);
}
