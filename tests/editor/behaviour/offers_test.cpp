#include "editor/core/document/document.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/editor/support/simple_mode.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

using namespace mimica;
using namespace mimica::test;

namespace {

std::string newestSentence(Robot& robot) {
    return robot.sentences().at(0);
}

Game gameOf(Robot& robot) {
    return {programOf(robot.project()).value()};
}

void dragOnStage(Robot& robot, int column, int row, int toColumn, int toRow) {
    robot.drag(robot.ground(), robot.cell(column, row), robot.cell(toColumn, toRow));
}

} // namespace

TEST_CASE("A character that is dragged onto another can eat it, push it or be stopped by it") {
    Robot robot;
    robot.makeClass("Frog", "frog");
    robot.makeClass("Box", "box");
    robot.place("Box", 9, 7);
    robot.place("Box", 12, 7);
    robot.place("Frog", 8, 7);
    robot.press("Teach");
    dragOnStage(robot, 8, 7, 9, 7);
    CHECK(robot.sees("What about the Box?"));
    robot.press("Eat it");
    CHECK(newestSentence(robot) == "If there is a Box ahead, move forward and remove the Box.");
    robot.press("Be stopped by it");
    CHECK(newestSentence(robot) == "If there is no Box ahead, move forward.");
    robot.press("Be stopped by it");
    CHECK(newestSentence(robot) == "Always move forward.");
    robot.press("Undo");
    CHECK(newestSentence(robot) == "If there is no Box ahead, move forward.");
    robot.press("Push it");
    robot.press("Done");

    Game game = gameOf(robot);
    game.wait(5);
    CHECK(game.all("Box") == std::vector<Standing>{{"Box", {345, 225}, 0}, {"Box", {375, 225}, 0}});
    CHECK(game.all("Frog").at(0).position == Point{315, 225});
}

TEST_CASE("A shooter that is shown the obvious way needs no repair") {
    const SimpleMode simple;
    Robot robot;
    for (const char* picture : {"alien", "shot", "ship"}) {
        robot.press("New");
        robot.pickPicture(picture);
        robot.press("Make it");
    }
    robot.place("Ship", 8, 13);
    robot.press("Teach");
    robot.press("When key…");
    robot.key(Qt::Key_Right);
    robot.press("Move right");
    robot.press("Just Left and Right");
    robot.press("Done");
    robot.press("Teach");
    robot.press("When key…");
    robot.key(Qt::Key_Space);
    robot.place("Shot", 8, 12);
    robot.press("Done");
    CHECK(newestSentence(robot) == "If Space is pressed, make a Shot above.");

    robot.pickInCast("Shot");
    robot.press("Teach");
    dragOnStage(robot, 5, 4, 5, 3);
    robot.press("Done");
    CHECK(newestSentence(robot) == "Always move up.");
    // The aliens have not learnt to move yet.
    robot.press("Teach");
    robot.key(Qt::Key_Delete);
    robot.place("Alien", 5, 3);
    robot.press("It must be there");
    robot.click(robot.ground(), robot.cell(5, 3));
    robot.key(Qt::Key_Delete);
    robot.press("Add 1 to score");
    robot.press("Done");
    CHECK(newestSentence(robot) == "If I touch an Alien, disappear, remove the Alien and add 1 to score.");

    // One is an even number of cells from its shot, and one an odd number.
    robot.place("Alien", 8, 0);
    robot.place("Alien", 7, 1);
    robot.press("Teach");
    dragOnStage(robot, 7, 1, 7, 2);
    robot.press("Done");
    CHECK(newestSentence(robot) == "Always move down.");

    Game game = gameOf(robot);
    game.play({"Space", "Left", "Space", "Left", "Space"});
    game.wait(20);
    CHECK(game.value("score") == 2);
    CHECK(game.count("Alien") == 0);
    CHECK(game.count("Shot") == 0);
}

TEST_CASE("Somebody who is dragged in is one to meet, and what comes of that is one click each") {
    Robot robot;
    robot.makeClass("Ship", "ship");
    robot.makeClass("Alien", "alien");
    robot.place("Ship", 8, 13);
    robot.place("Alien", 8, 10);
    robot.pickInCast("Alien");
    robot.press("Teach");
    dragOnStage(robot, 8, 10, 8, 11);
    robot.press("Slowly");
    robot.press("Done");
    robot.press("Let everybody come back on the other side");
    CHECK(robot.project().scenes[0].edges == Edges::Wrap);
    robot.press("Teach");
    robot.place("Ship", 9, 10);
    robot.press("I disappear");
    robot.press("Take 1 from lives");
    robot.press("Done");
    CHECK(newestSentence(robot) == "If I touch a Ship, disappear and take 1 from lives.");

    Game game = gameOf(robot);
    game.wait(15);
    CHECK(game.value("lives") == 3);
    game.wait(1);
    CHECK(game.value("lives") == 2);
    CHECK(game.count("Alien") == 0);
    robot.pickInCast("Director");
    CHECK(newestSentence(robot) == "If lives is at most 0, lose the game.");

    robot.pickInCast("Alien");
    robot.press("Teach");
    robot.pick("+ Condition", {"How many are left", "Ship"});
    robot.press("OK");
    robot.press("Win the game");
    CHECK(newestSentence(robot) == "If no Ship is left, win the game.");
}

TEST_CASE("A guess that has been taken back stays so") {
    Robot robot;
    robot.makeClass("Bee", "bee");
    robot.makeClass("Frog", "frog");
    robot.place("Bee", 9, 7);
    robot.press("Teach");
    dragOnStage(robot, 9, 7, 10, 7);
    robot.press("Done");
    robot.place("Frog", 8, 7);
    robot.press("Teach");
    dragOnStage(robot, 8, 7, 9, 7);
    robot.press("Eat it");
    CHECK(newestSentence(robot) == "If I touch a Bee, remove the Bee.");
    robot.press("When I touch the Bee");
    robot.press("Sometimes");
    CHECK(newestSentence(robot) == "If a 25% chance comes up and there is a Bee ahead, remove the Bee.");
}

TEST_CASE("W, and a drag up the screen, mean up while it is held") {
    Robot robot;
    robot.makeClass("Frog", "frog");
    robot.place("Frog", 8, 7);
    robot.press("Teach");
    robot.press("When key…");
    robot.key(Qt::Key_W);
    dragOnStage(robot, 8, 7, 8, 6);
    CHECK(newestSentence(robot) == "If W is held, move up.");
}

TEST_CASE("A car that steers by ten degrees keeps moving") {
    Robot robot;
    robot.makeClass("Car", "car");
    robot.place("Car", 8, 7);
    robot.press("Teach");
    robot.turn(8, 7, 0, 90);
    robot.press("Done");
    robot.pick("+ Action", {"Turn", "Adjust the turn…"});
    robot.set("Angle", "10");
    robot.press("OK");
    robot.press("Teach");
    dragOnStage(robot, 8, 7, 9, 7);
    robot.press("Done");

    Game game = gameOf(robot);
    game.wait(2);
    CHECK(game.all("Car") ==
          std::vector<Standing>{{"Car", Point{255, 225} + project({30, 0}, 10) + project({30, 0}, 20), 20}});
}

TEST_CASE("The library's Pacman has a picture for each direction, until he gets another picture") {
    Robot robot;
    robot.makeClass("Pacman", "pacman");
    REQUIRE(robot.classNamed("Pacman").dial.size() == 4);
    CHECK(robot.project().findPicture(robot.classNamed("Pacman").dial[1].picture)->name == "pacman-left");
    robot.press("Family tree");
    robot.press("Change…");
    robot.pickPicture("frog");
    robot.key(Qt::Key_Return);
    CHECK(robot.classNamed("Pacman").dial.empty());
}

TEST_CASE("A card of format 1 keeps its timing, and one click takes its trap away") {
    SECTION("A late turn") {
        Robot robot(Robot::File{faultPath("projects/junction.mimica")});
        const auto arrival = [&] {
            Game game = gameOf(robot);
            game.play({"-", "Down", "Down"});
            return game.all("Pacman").at(0).position;
        };
        CHECK(arrival() == Point{75, 15});
        robot.pickInCast("Pacman");
        CHECK(robot.all<QLabel>("Open it for advice").size() == 1);
        robot.openCard(0);
        robot.press("Turn first, then move");
        CHECK(arrival() == Point{45, 75});
        CHECK_FALSE(robot.sees("slide past"));
    }
    SECTION("Shots that pass through") {
        Robot robot(Robot::File{faultPath("projects/tunnel.mimica")});
        const auto aliensLeft = [&] {
            Game game = gameOf(robot);
            game.wait(20);
            return game.count("Alien");
        };
        CHECK(aliensLeft() == 2);
        robot.pickInCast("Shot");
        robot.openCard(0);
        robot.press("Do it when we touch");
        CHECK(aliensLeft() == 0);
    }
    SECTION("Shots that pile up") {
        Robot robot(Robot::File{faultPath("projects/shooter.mimica")});
        robot.pickInCast("Ship");
        robot.openCard(3);
        robot.press("Let them fly off the stage");
        CHECK(robot.project().lifetimeOf(robot.classNamed("Shot").id).leavesAtEdge);
    }
}

TEST_CASE("Ten tenths of fuel are gone after ten steps") {
    Robot robot(Robot::File{faultPath("projects/fuel.mimica")});
    Game game = gameOf(robot);
    game.wait(10);
    CHECK(game.value("fuel") == 0);
    game.wait(1);
    CHECK(game.state.outcome == Outcome::Lost);
}

TEST_CASE("A test starts as at most for a value that counts down, and as at least for one that counts up") {
    Robot robot;
    robot.makeClass("Frog", "frog");
    robot.press("Empty rule");
    robot.pick("+ Action", {"Change a value", "New value…"});
    robot.type("fuel");
    robot.set("Starts at", "3");
    robot.press("Make it");
    robot.press("OK");
    robot.pick("+ Action", {"Change a value", "New value…"});
    robot.press("Make it");
    robot.press("OK");
    CHECK(newestSentence(robot) == "Always take 1 from fuel and add 1 to score.");
    robot.pickInCast("Director");
    robot.pick("+ Lose", {"When fuel is at most 0"});
    robot.pick("+ Win", {"When score is at least 10"});
    CHECK(robot.sentences() ==
          std::vector<std::string>{"If fuel is at most 0, lose the game.", "If score is at least 10, win the game."});
}
