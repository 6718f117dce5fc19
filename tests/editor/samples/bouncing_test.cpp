#include "editor/core/document/document.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

TEST_CASE("A ball that is shown to move aslant and to bounce flies all over the stage") {
    Robot robot;
    robot.makeClass("Ball", "ball");
    robot.place("Ball", 5, 5);
    robot.press("Teach");
    robot.press("Bounce off the edges");
    robot.drag(robot.ground(), robot.cell(5, 5), robot.cell(6, 6));
    robot.press("Done");
    Game game{programOf(robot.project()).value()};
    std::set<std::pair<int, int>> quarters;
    for (int step = 0; step < 900; ++step) {
        const Point before = game.all("Ball").at(0).position;
        game.wait(1);
        const Point place = game.all("Ball").at(0).position;
        REQUIRE(place != before);
        quarters.emplace(static_cast<int>(place.x / 300), static_cast<int>(place.y / 225));
    }
    CHECK(quarters.size() == 4);
}

TEST_CASE("A card that moves forward and bounces off the edges turns back there") {
    Pond pond(">..");
    pond.thenMove();
    pond.then({"Move", "Bounce off the edges"});
    CHECK(pond.after(4) == ".<.");
}
