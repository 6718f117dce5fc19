#include "tests/support/card_game.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

using Scores = CardRun::Scores;

TEST_CASE("What follows a wait happens exactly that much later, for a character or the Director") {
    const int tenth = GENERATE(1, 3, 6);
    CardGame game(10 * tenth);
    const Id hero = game.addClass("Hero");
    game.place(hero, {15, 15});
    game.addCard(GENERATE(false, true) ? hero : directorId, {game.key()},
                 {game.scores(1), game.wait(0.5), game.scores(10), game.wait(1), game.scores(100)});
    CHECK(CardRun(game.project).scoresUpTo(200) == Scores{{1, 1}, {1 + 5 * tenth, 11}, {1 + 15 * tenth, 111}});
}

TEST_CASE("A card rests until its wait is over, and each character has its own wait") {
    CardGame game(10);
    const Id hero = game.addClass("Hero");
    game.place(hero, {15, 15});
    SECTION("resting") {
        game.addCard(hero, {}, {game.scores(), game.wait(0.3)});
        CHECK(CardRun(game.project).scoresUpTo(10) == Scores{{1, 1}, {5, 2}, {9, 3}});
    }
    SECTION("two characters") {
        game.place(hero, {45, 15});
        game.addCard(hero, {game.clause(kinds::clicked())}, {game.wait(0.5), game.scores()});
        CardRun run(game.project);
        run.give({.clicks = {{15, 15}}}).give({.clicks = {{15, 15}}}).give({.clicks = {{45, 15}}});
        CHECK(run.scoresUpTo(20) == Scores{{6, 1}, {8, 2}});
    }
}

TEST_CASE("A card that works in any direction remembers its direction over a wait") {
    const auto [key, end] = GENERATE(table<std::string, Point>(
        {{"Right", {135, 105}}, {"Up", {105, 75}}, {"Left", {75, 105}}, {"Down", {105, 135}}}));
    CardGame game(10);
    const Id hero = game.addClass("Hero");
    game.place(hero, {105, 105});
    game.addCard(hero, {game.key("Right")}, {game.wait(0.3), game.clause(kinds::move(), {{"x", 30.0}})}).symmetry =
        Symmetry::AnyDirection;
    CardRun run(game.project);
    CHECK(run.press(key).advance(2).position(1) == Point{105, 105});
    CHECK(run.advance().position(1) == end);
    CHECK(run.advance(10).position(1) == end);
}

TEST_CASE("A wait goes on after its own card has removed the character") {
    CardGame game(10);
    const Id hero = game.addClass("Hero");
    const Id ghost = game.addClass("Ghost");
    game.place(hero, {15, 15});
    game.place(ghost, {15, 15});
    // A card that asks about a touch runs in the early phase, and one that asks about a key does not.
    game.addCard(hero, {GENERATE(false, true) ? game.touch(ghost) : game.key()},
                 {game.clause(kinds::remove()), game.wait(0.5), game.scores()});
    CardRun run(game.project);
    CHECK(run.scoresUpTo(20) == Scores{{6, 1}});
    CHECK_FALSE(run.has(1));
}

TEST_CASE("A wait ends with a character that another card removes") {
    CardGame game(10);
    const Id hero = game.addClass("Hero");
    game.place(hero, {15, 15});
    game.addCard(hero, {game.key()}, {game.wait(0.5), game.scores()});
    game.addCard(hero, {game.key("X")}, {game.clause(kinds::remove())});
    CHECK(CardRun(game.project).press().press("X").scoresUpTo(20).empty());
}

TEST_CASE("An action that needs a found character does not wait") {
    CardGame game(10);
    const Id hero = game.addClass("Hero");
    const Clause coin = game.touch(game.addClass("Coin"));
    game.place(hero, {15, 15});
    game.place(coin.reference("class"), {15, 15});
    game.addCard(hero, {coin}, {game.wait(0.5), game.clause(kinds::remove(), {{"who", coin.id}}), game.scores()});
    CardRun run(game.project);
    CHECK_FALSE(run.advance().has(2));
    CHECK(run.scoresUpTo(20) == Scores{{6, 1}});
}

TEST_CASE("A class that acts only every few steps counts its seconds in whole turns") {
    CardGame game(10);
    const Id snail = game.addClass("Snail", {.period = 2});
    game.place(snail, {15, 15});
    SECTION("Wait") {
        game.addCard(snail, {}, {game.wait(0.6), game.scores()});
        CHECK(CardRun(game.project).scoresUpTo(16) == Scores{{8, 1}, {16, 2}});
    }
    SECTION("Every") {
        game.addCard(snail, {game.clause(kinds::every(), {{"unit", "seconds"}, {"seconds", 0.52}})}, {game.scores()});
        CHECK(CardRun(game.project).scoresUpTo(16) == Scores{{6, 1}, {12, 2}});
    }
    SECTION("Age") {
        game.addCard(snail, {game.clause(kinds::age(), {{"unit", "seconds"}, {"seconds", 0.52}})}, {game.scores()});
        CHECK(CardRun(game.project).scoresUpTo(16) == Scores{{6, 1}});
    }
}

TEST_CASE("A scene's goal that waits and then leaves the scene happens once") {
    CardGame game(10);
    const Id cave = game.addScene("Cave");
    const Group goals{.id = game.project.newId(), .scene = game.project.scenes.front().id};
    game.project.director.groups.push_back(goals);
    game.addCard(directorId, {game.clause(kinds::count(), {{"class", game.addClass("Coin")}})},
                 {game.wait(0.5), game.scores(), game.clause(kinds::goToScene(), {{"scene", cave}})})
        .group = goals.id;
    CardRun run(game.project);
    CHECK(run.scoresUpTo(30) == Scores{{6, 1}});
    CHECK(run.state.scene == 1);
}

TEST_CASE("Seconds are as long at any number of steps a second") {
    const int rate = GENERATE(5, 30, 60);
    CardGame game(rate);
    const Id hero = game.addClass("Hero");
    game.place(hero, {15, 15});
    game.addCard(hero, {game.clause(kinds::every(), {{"unit", "seconds"}, {"seconds", 2.0}})}, {game.scores()});
    game.addCard(hero, {game.clause(kinds::age(), {{"unit", "seconds"}, {"seconds", 3.0}})}, {game.scores(10)});
    game.addCard(hero, {game.key("S")}, {game.clause(kinds::say(), {{"unit", "seconds"}, {"seconds", 2.0}})});
    CardRun run(game.project);
    CHECK(run.scoresUpTo(5 * rate) == Scores{{2 * rate, 1}, {3 * rate, 11}, {4 * rate, 12}});
    CHECK(run.press("S").advance(2 * rate - 1).state.speech.contains(1));
    CHECK(run.advance().state.speech.empty());
}

TEST_CASE("Every few seconds counts from the start of the scene") {
    CardGame game(10);
    game.addCard(directorId, {game.key("R")}, {game.clause(kinds::goToScene(), {{"scene", game.addScene("Cave")}})});
    game.addCard(directorId, {game.clause(kinds::every(), {{"unit", "seconds"}})}, {game.scores()});
    CardRun run(game.project);
    run.advance(2);
    CHECK(run.press("R").scoresUpTo(25) == Scores{{13, 1}, {23, 2}});
}
