#include "editor/core/document/document.h"
#include "interpreter/history.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QSlider>

#include <random>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("History gives back every step, and watching a step does not change it") {
    Game game{programOf(sample(GENERATE("pacman.mimica", "epidemic.mimica", "frogger.mimica"))).value()};
    History history({game.program, game.state}, game.seed);
    std::vector<std::vector<Standing>> film{castOf(*game.program, game.state)};
    std::mt19937 random(4);
    for (int count = 0; count < 50; ++count) {
        Input input;
        input.press(random() % keyCount);
        REQUIRE(step(*game.program, game.state, input, SeededChance(game.seed)));
        history.record(input, game.state);
        film.push_back(castOf(*game.program, game.state));

        State watched = history.at(game.state.step - 1).state;
        Trace trace;
        Watch watch{.agent = watched.id(watched.agentsById().back())};
        REQUIRE(step(*game.program, watched, input, SeededChance(game.seed), {.trace = &trace, .watch = &watch}));
        CHECK(castOf(*game.program, watched) == film.back());
    }
    for (std::uint64_t index = 0; index <= history.last(); ++index) {
        CHECK(castOf(*game.program, history.at(index).state) == film.at(index));
    }
}

TEST_CASE("History forgets its oldest steps to stay within its memory") {
    constexpr std::size_t budget = 200'000;
    Game game{programOf(sample("walkers.mimica")).value()};
    History history({game.program, game.state}, game.seed, budget);
    for (int count = 0; count < 1000; ++count) {
        game.wait(1);
        history.record({}, game.state);
        REQUIRE(history.bytes() <= budget);
    }
    CHECK(history.first() > 0);
    CHECK(history.last() == 1000);
    CHECK(castOf(*game.program, history.at(1000).state) == castOf(*game.program, game.state));
}

TEST_CASE("Back and the timeline go through a run, and an edit goes on from there") {
    Pond pond(">.....");
    pond.thenMove();
    CHECK(pond.after(4) == "....>.");
    pond.press("Back");
    CHECK(pond.after(0) == "...>..");
    pond.the<QSlider>("Timeline").setFocus();
    pond.key(Qt::Key_Home);
    CHECK(pond.after(0) == ">.....");
    CHECK(pond.after(1) == ".>....");
    CHECK(pond.run().history().last() == 4);
    pond.pick("More", {"Delete Rule"});
    CHECK(pond.after(1) == ".>....");
    CHECK(pond.run().history().last() == 2);
}

TEST_CASE("A run pauses when a marked rule happens") {
    Pond pond(">...f...");
    pond.thenMove();
    pond.press("Empty rule");
    pond.when({"Look for", "Someone under me", "Fly"});
    pond.then({"The Fly", "Remove it"});
    pond.pick("More", {"Pause When It Happens"});
    pond.press("Play");
    Robot::await("the pause", [&] { return !pond.run().isPlaying(); });
    CHECK(pond.after(0) == ".....>..");
    CHECK(pond.sees("the rule that you marked"));
}
