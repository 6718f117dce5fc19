#include "asmobj/visual/edit/abilities.h"
#include "asmobj/visual/edit/smooth.h"
#include "tests/support/card_game.h"
#include "tests/support/catch.h"

using namespace mimica;

namespace {

/// A project of five steps a second, in which a Hero stands above a Block.
struct SlowGame : test::CardGame {
    SlowGame() : CardGame(5) {
        place(hero, {15, 15});
        place(block, {15, 315});
    }

    /// Adds a card to the Hero, as teaching does.
    void teach(std::vector<Clause> conditions, std::vector<Clause> actions) {
        const Branch branch = addCard(hero, std::move(conditions), std::move(actions)).branches.front();
        edits::provideFor(project, hero, branch, {});
    }

    Id hero = addClass("Hero");
    Id block = addClass("Block");
};

} // namespace

TEST_CASE("A project that is made smooth keeps its pace") {
    SlowGame game;
    game.addClass("Ball", {}, Physics{3});
    game.addCard(game.hero, {}, {game.clause(kinds::move(), {{"x", 6.0}})});
    game.addCard(game.hero, {game.key()}, {game.clause(kinds::move(), {{"y", 30.0}, {"adds", true}})});
    game.addCard(game.hero, {game.clause(kinds::every(), {{"steps", 3.0}})}, {game.scores()});
    game.addCard(game.hero, {game.clause(kinds::age(), {{"steps", 12.0}})},
                 {game.scores(100), game.clause(kinds::say())});
    test::CardRun slow(game.project);
    makeSmooth(game.project);
    REQUIRE(game.project.speed == 30);
    CHECK(isSmooth(game.project));
    test::CardRun smooth(game.project);
    slow.press();
    smooth.press().advance(5);
    for (int count = 1; count < 30; ++count) {
        CAPTURE(count);
        CHECK(smooth.advance(6).position(1).x == Approx(slow.advance().position(1).x));
        CHECK(smooth.worldValue() == slow.worldValue());
        CHECK(smooth.state.speech.size() == slow.state.speech.size());
    }
    CHECK(smooth.position(1) == Point{195, 45});
    CHECK(smooth.worldValue() == "110");
}

TEST_CASE("A project whose pace would change, or that needs no more steps, is not made smooth") {
    SlowGame game;
    const Id ball = game.addClass("Ball", {}, Physics{3});
    const Clause move = game.clause(kinds::move(), {{"x", 30.0}});
    game.addCard(game.block, {game.clause(kinds::every())}, {game.scores()});
    SECTION("nothing needs them") {
        game.project.classAt(ball).physics.reset();
    }
    SECTION("it is quick already") {
        game.project.speed = 20;
    }
    SECTION("a move depends on chance") {
        game.addCard(game.hero, {game.clause(kinds::chance())}, {move});
    }
    SECTION("a move depends on the next cell") {
        game.addCard(game.hero, {game.clause(kinds::area(), {{"class", game.block}, {"x", 30.0}})}, {move});
    }
    SECTION("a value counts the steps") {
        game.addCard(game.hero, {}, {game.scores()});
    }
    SECTION("a class has a period") {
        game.project.classAt(game.hero).body->period = 2;
    }
    const Project before = game.project;
    makeSmooth(game.project);
    CHECK(game.project == before);
}

TEST_CASE("A jump brings gravity and solid ground, and so works at once") {
    SlowGame game;
    game.teach({game.key()}, {game.clause(kinds::leap())});
    CHECK(game.project.speed == 30);
    CHECK(game.project.bodyOf(game.hero).solid);
    test::CardRun run(game.project);
    CHECK(run.advance(60).position(1) == Point{15, 285});
    CHECK(run.press().advance(12).position(1).y == Approx(210).margin(1));
}

TEST_CASE("A bounce brings a speed, unless the class moves already") {
    SlowGame game;
    const bool moves = GENERATE(false, true);
    if (moves) {
        game.teach({}, {game.clause(kinds::move(), {{"x", 30.0}})});
    }
    game.teach({}, {game.clause(kinds::bounce())});
    CHECK(game.project.physicsOf(game.hero) == Physics{moves ? 0.0 : 7.0});
    CHECK(game.project.speed == (moves ? 5 : 30));
}

TEST_CASE("A drop makes its class draggable, but only when the card is new") {
    SlowGame game;
    game.teach({game.clause(kinds::area(), {{"class", game.block}, {"range", "dropped"}})}, {game.scores()});
    CHECK(game.project.bodyOf(game.hero).draggable);
    CHECK_FALSE(game.project.bodyOf(game.block).draggable);
    edits::setDraggable(game.project, game.hero, false);
    const Branch branch = game.project.classAt(game.hero).cards[0].branches[0];
    edits::provideFor(game.project, game.hero, branch, branch);
    CHECK_FALSE(game.project.bodyOf(game.hero).draggable);
}
