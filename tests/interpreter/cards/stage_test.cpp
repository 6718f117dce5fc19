#include "tests/support/card_game.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

TEST_CASE("Characters that are made in an area cover it, with their whole bodies inside") {
    CardGame game;
    game.addCard(directorId, {},
                 {game.clause(kinds::create(), {{"class", game.addClass("Star")},
                                                {"where", "area"},
                                                {"left", 60.0},
                                                {"top", 90.0},
                                                {"width", 34.0},
                                                {"height", 34.0}})});
    CardRun run(game.project);
    std::set<std::pair<double, double>> places;
    for (const AgentRef star : run.advance(400).state.agentsById()) {
        places.emplace(run.state.position(star).x, run.state.position(star).y);
    }
    // Were x and y one draw, only a diagonal of these would be met.
    std::set<std::pair<double, double>> wanted;
    for (int x = 75; x <= 79; ++x) {
        for (int y = 105; y <= 109; ++y) {
            wanted.emplace(x, y);
        }
    }
    CHECK(places == wanted);
}

TEST_CASE("A character goes to a spot of the running scene, and touches nobody on the way") {
    CardGame game;
    const Id hero = game.addClass("Hero");
    const Id coin = game.addClass("Coin");
    const Id scene = GENERATE(false, true) ? game.project.scenes.front().id : Id::None;
    game.place(hero, {15, 15});
    game.place(coin, {105, 15});
    game.addCard(hero, {game.key()}, {game.clause(kinds::goToSpot(), {{"scene", scene}, {"x", 200.0}, {"y", 15.0}})});
    game.addCard(hero, {game.touch(coin)}, {game.scores()});
    CardRun run(game.project);
    CHECK(run.scoresUpTo(3).empty());
    CHECK(run.position(1) == Point{200, 15});
    CHECK(run.has(2));
}

TEST_CASE("A character takes its values to a spot of another scene, and replaces the only one of its kind") {
    const std::size_t waiting = GENERATE(0, 1, 2);
    CardGame game;
    const Id hero = game.addClass("Hero");
    const Id cave = game.addScene("Cave");
    game.project.scenes.back().placements.edit().assign(waiting, {hero, {45, 45}});
    game.place(hero, {15, 15}, 90);
    game.addCard(
        hero, {game.key()},
        {game.clause(kinds::resize()), game.clause(kinds::goToSpot(), {{"scene", cave}, {"x", 700.0}, {"y", 99.0}})});
    CardRun run(game.project);
    CHECK(run.press().state.scene == 1);
    CHECK(run.position(1) == Point{599, 99});
    CHECK(run.rotation(1) == 90);
    CHECK(run.value(1, "#size") == "120");
    CHECK(run.state.agentsById().size() == (waiting == 2 ? 3 : 1));
}

TEST_CASE("Growing and fading stop at their limits") {
    CardGame game;
    const Id hero = game.addClass("Hero");
    game.place(hero, {15, 15});
    for (const auto& [key, size, fade] : {std::tuple("A", "grow", "in"), {"B", "shrink", "out"}, {"C", "set", "set"}}) {
        game.addCard(hero, {game.key(key)},
                     {game.clause(kinds::resize(), {{"how", size}, {"percent", 160.0}}),
                      game.clause(kinds::fade(), {{"how", fade}, {"percent", 60.0}})});
    }
    CardRun run(game.project);
    const auto after = [&](std::string_view key) {
        run.press(key);
        return run.value(1, "#size") + " " + run.value(1, "#opacity");
    };
    CHECK(after("A") == "260 100");
    CHECK(after("A") == "400 100");
    CHECK(after("B") == "240 40");
    CHECK(after("B") == "80 0");
    CHECK(after("B") == "5 0");
    CHECK(after("C") == "160 60");
}

TEST_CASE("A character is touched and clicked as far as it has grown, and not at all while it hides") {
    CardGame game;
    const Id hero = game.addClass("Hero");
    const Id coin = game.addClass("Coin");
    game.place(hero, {100, 100});
    game.place(coin, {140, 100});
    game.addCard(hero, {game.key("G")}, {game.clause(kinds::resize(), {{"percent", 100.0}})});
    game.addCard(hero, {game.key("H")}, {game.clause(kinds::hide())});
    game.addCard(hero, {game.key("R")}, {game.clause(kinds::hide(), {{"how", "reveal"}})});
    game.addCard(hero, {game.clause(kinds::clicked())}, {game.scores(1)});
    game.addCard(hero, {game.touch(coin)}, {game.scores(10)});
    game.addCard(coin, {game.touch(hero)}, {game.scores(100)});
    CardRun run(game.project);
    const auto pointsAfter = [&](std::string_view key) {
        const int before = std::stoi(run.press(key).worldValue());
        return std::stoi(run.give({.clicks = {{75, 100}}}).worldValue()) - before;
    };
    CHECK(pointsAfter("X") == 0);
    CHECK(pointsAfter("G") == 111);
    CHECK(pointsAfter("H") == 0);
    CHECK(pointsAfter("R") == 111);
}

TEST_CASE("Each scene has its own music, cards change it, and the volume lasts") {
    CardGame game;
    game.project.scenes.front().music = game.addSound("calm");
    const Id wild = game.addSound("wild");
    game.addCard(directorId, {game.key("S")}, {game.clause(kinds::stopSounds()), game.clause(kinds::volume())});
    game.addCard(directorId, {game.key("W")},
                 {game.clause(kinds::play(), {{"sound", wild}, {"loops", true}}), game.clause(kinds::stopSounds())});
    game.addCard(directorId, {game.key("C")}, {game.clause(kinds::goToScene(), {{"scene", game.addScene("Cave")}})});
    CardRun run(game.project);
    CHECK(run.advance().state.music == 0U);
    CHECK_FALSE(run.press("S").state.music);
    CHECK(run.state.stopsSounds);
    CHECK(run.press("W").state.music == 1U);
    CHECK_FALSE(run.press("C").state.music);
    CHECK_FALSE(run.state.stopsSounds);
    CHECK(run.state.volume == 50);
}
