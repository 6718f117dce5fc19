#include "editor/behaviour/sketch/sketch_picture.h"
#include "tests/editor/support/cast_of.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

using Lines = std::vector<std::string>;

/// A Frog on cell 8, 7 that faces `facing`, selected, with a Rock two cells to the right.
void setUp(Robot& robot, double facing = 0) {
    robot.makeClass("Frog", "frog");
    robot.makeClass("Rock", "rock");
    robot.place("Rock", 10, 7);
    robot.place("Frog", 8, 7);
    robot.turn(8, 7, 0, facing);
}

Standing frog(Robot& robot) {
    return castOf(*robot.run().program(), robot.run().state(), "Frog").at(0);
}

} // namespace

TEST_CASE("Only the actor and what is touched enter a rule") {
    Robot robot;
    setUp(robot, 90);
    const Project before = robot.project();
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(8, 7), robot.cell(8, 6));
    CHECK(robot.sentences() == Lines{"Always move forward."});
    CHECK_FALSE(robot.sees("Which did you mean?"));
    robot.click(robot.ground(), robot.cell(10, 7));
    robot.key(Qt::Key_Delete);
    CHECK(robot.sentences() == Lines{"If there is a Rock 2 cells to my right, move forward and remove the Rock."});
    robot.press("Try it");
    CHECK(robot.sees("It works"));

    SECTION("Escape leaves nothing behind") {
        robot.key(Qt::Key_Escape);
        CHECK(robot.project() == before);
        CHECK(robot.sentences().empty());
    }
    SECTION("Done is one undo step and restores the stage") {
        robot.press("Done");
        CHECK(robot.classNamed("Frog").cards.size() == 1);
        CHECK(robot.project().scenes == before.scenes);
        robot.press("Undo");
        CHECK(robot.project() == before);
    }
}

TEST_CASE("A sideways move asks whose directions were meant") {
    Robot robot;
    setUp(robot);
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(8, 7), robot.cell(8, 8));
    robot.press("Only if empty");
    CHECK(robot.sentences() == Lines{"If nobody is to my right, move to my right."});
    robot.press("On the screen:\ndown");
    CHECK(robot.sentences() == Lines{"If nobody is below, move down."});
}

TEST_CASE("An arrow key is taught in screen directions and then steers") {
    Robot robot;
    setUp(robot);
    robot.press("Teach");
    robot.press("When key…");
    robot.key(Qt::Key_Up);
    robot.turn(8, 7, 0, 90);
    robot.drag(robot.ground(), robot.cell(8, 7), robot.cell(8, 6));
    robot.press("Unless…");
    robot.choose("Unless some Rock is there");
    CHECK(robot.sentences() == Lines{"If Up is held and there is no Rock above, face up and move up."});
    robot.press("Try it");
    CHECK(robot.sees("It works"));
    robot.press("Done");

    robot.press("Play");
    robot.key(Qt::Key_Up);
    Robot::await("the move", [&] { return frog(robot).rotation == 90; });
    CHECK(frog(robot).position == Point{255, 195});
}

TEST_CASE("A rule taught in a paused run applies from the next step and survives Reset") {
    Robot robot;
    setUp(robot);
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(8, 7), robot.cell(9, 7));
    robot.press("Done");
    robot.press("Step");
    REQUIRE(frog(robot).position == Point{285, 225});

    robot.press("Teach");
    robot.click(robot.ground(), robot.cell(10.1, 7));
    robot.click(robot.ground(), robot.cell(9, 7));
    robot.turn(9, 7, 0, 90);
    robot.press("Try it");
    CHECK(robot.sees("another one happens too. Every Frog: “Always move forward.”"));
    robot.click(robot.ground(), robot.cell(9, 7));
    robot.drag(robot.ground(), robot.cell(9, 7), robot.cell(9, 6));
    robot.press("Done");
    CHECK(robot.run().state().step == 1);
    robot.press("Step");
    CHECK(frog(robot) == Standing{"Frog", {285, 195}, 90});

    robot.press("Reset");
    CHECK(frog(robot) == Standing{"Frog", {255, 225}, 0});
    robot.press("Step");
    robot.press("Step");
    CHECK(frog(robot) == Standing{"Frog", {285, 195}, 90});
}

TEST_CASE("Try it names the rule that wins against one given to an ancestor") {
    Robot robot("pacman-paper.mimica");
    robot.turn(9, 11, 0, 270);
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(9, 11), robot.cell(10, 12));
    robot.press("When key…");
    robot.key(Qt::Key_Space);
    robot.press("Every Pacman");
    robot.choose("Every Moveable");
    robot.press("Try it");
    CHECK(robot.sees("Another rule got there first. Every Pacman: “If there is a Vitamin ahead"));
    robot.press("Done");
    CHECK(robot.classNamed("Moveable").cards.size() == 2);
}

TEST_CASE("Stacked characters fan out and a class from the Cast is made") {
    Robot robot;
    setUp(robot);
    robot.place("Rock", 8, 7);
    robot.click(robot.ground(), robot.cell(8, 7));
    REQUIRE(robot.window().workspace().selectedClass() == robot.classNamed("Frog").id);
    robot.press("Teach");
    robot.click(robot.ground(), robot.cell(8, 7));
    robot.click(robot.ground(), robot.cell(8.6, 6));
    robot.key(Qt::Key_Delete);
    robot.dragFromCast("Frog", robot.ground(), robot.cell(6, 7));
    CHECK(robot.sentences() == Lines{"If there is a Rock here, remove the Rock and make a Frog 2 cells behind."});
}

TEST_CASE("The draft card edits the demonstration") {
    Robot robot;
    setUp(robot, 180);
    robot.press("Teach");
    auto& after = robot.the<SketchPicture>("After");
    robot.drag(after, after.fromStage({}), after.fromStage({60, 0}));
    robot.press("Done");
    robot.press("Step");
    CHECK(frog(robot).position == Point{195, 225});
}

TEST_CASE("A demonstration has its own undo and is not lost by quitting") {
    Robot robot;
    setUp(robot);
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(8, 7), robot.cell(9, 7));
    robot.click(robot.ground(), robot.cell(10.2, 7.2));
    robot.press("Undo");
    CHECK(robot.sentences() == Lines{"Always move forward."});
    robot.press("Redo");
    robot.pick("+ Action", {"Change a value", "New value…"});
    robot.key(Qt::Key_Return);
    robot.press("OK");
    robot.key(Qt::Key_Q, Qt::ControlModifier);
    CHECK(robot.sees("You are still teaching"));
    CHECK(robot.project().variables.empty());
    robot.press("Done");
    CHECK(robot.sentences() == Lines{"If there is a Rock 2 cells ahead, move forward and add 1 to score."});
}

TEST_CASE("One click makes a rule for one steering key serve all four, while they are held") {
    const bool usesArrows = GENERATE(true, false);
    Robot robot;
    setUp(robot);
    robot.press("Teach");
    robot.press("When key…");
    robot.key(usesArrows ? Qt::Key_Right : Qt::Key_D);
    robot.drag(robot.ground(), robot.cell(8, 7), robot.cell(9, 7));
    robot.press(usesArrows ? "All four arrows" : "W, A, S and D");
    robot.press("Done");
    CHECK(robot.sentences() == Lines{usesArrows ? "If Right is held, move right. The same for all four arrows."
                                                : "If D is held, move right. The same for W, A, S and D."});
    robot.run().player().press(keyNames.find(usesArrows ? "Up" : "W").value());
    robot.press("Step");
    robot.press("Step");
    CHECK(robot.run().state().position(robot.run().state().find(2).value()) == Point{8.5, 5.5} * defaultGrid);
}
