#include "editor/behaviour/sketch/place_picker.h"
#include "editor/core/document/document.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/pond.h"
#include "tests/editor/support/simple_mode.h"
#include "tests/support/catch.h"

#include <QLineEdit>

using namespace mimica;
using namespace mimica::test;

namespace {

/// Teaches the character on a cell. If `to` is given, it is first dragged there.
void teachByOffers(Robot& robot, QPoint from, std::optional<QPoint> to, const QStringList& offers) {
    robot.click(robot.ground(), robot.cell(from.x(), from.y()));
    robot.press("Teach");
    if (to) {
        robot.drag(robot.ground(), robot.cell(from.x(), from.y()), robot.cell(to->x(), to->y()));
    }
    for (const QString& offer : offers) {
        robot.press(offer);
    }
    robot.press("Done");
}

void hoverOver(Robot& robot, QPoint position) {
    QTest::mouseMove(robot.window().windowHandle(), robot.ground().mapTo(&robot.window(), position));
}

Point placeOfFirst(Robot& robot, const std::string& type) {
    return castOf(*robot.run().program(), robot.run().state(), type).at(0).position;
}

} // namespace

TEST_CASE("Pong is made from offers alone, and its paddle follows the real pointer") {
    const SimpleMode simple;
    Robot robot;
    robot.makeClass("Paddle", "racket");
    CHECK(robot.classNamed("Paddle").body->size.y == Approx(90).margin(3));
    CHECK(robot.classNamed("Paddle").body->size.x < 30);
    robot.place("Paddle", 1, 7);
    robot.makeClass("Ball", "ball");
    robot.place("Ball", 8, 7);
    teachByOffers(robot, {1, 7}, {}, {"Mouse: up and down"});
    teachByOffers(robot, {8, 7}, {}, {"Bounce off the edges"});
    teachByOffers(robot, {8, 7}, QPoint(1, 7), {"Bounce off the Paddle", "Add 1 to score"});
    teachByOffers(robot, {8, 7}, QPoint(0, 5), {"When I reach that edge", "Lose the game"});
    CHECK(robot.project().speed == 30);

    Game steady{programOf(robot.project()).value()};
    steady.wait(400);
    CHECK(steady.value("score") == 2);
    CHECK(steady.state.outcome == Outcome::Running);

    robot.press("Play");
    hoverOver(robot, robot.cell(12, 2));
    Robot::await("the paddle to follow", [&] { return std::abs(placeOfFirst(robot, "Paddle").y - 75) < 2; });
    CHECK(placeOfFirst(robot, "Paddle").x == 45);
    Robot::await("the ball to get past", [&] { return robot.run().state().outcome == Outcome::Lost; });
    const History& history = robot.run().history();
    CHECK(castOf(*robot.run().program(), history.at(history.last()).state) ==
          castOf(*robot.run().program(), robot.run().state()));
}

TEST_CASE("Showing a drag makes a game in which the player drags") {
    const SimpleMode simple;
    Robot robot;
    robot.makeClass("Box", "box");
    robot.place("Box", 12, 7);
    robot.makeClass("Apple", "apple");
    robot.place("Apple", 4, 7);
    teachByOffers(robot, {4, 7}, QPoint(12, 7),
                  {"When the player drags me onto the Box", "I disappear", "Add 1 to score"});
    CHECK(robot.sentences() == std::vector<std::string>{"If I am dropped on a Box, disappear and add 1 to score."});

    robot.press("Play");
    robot.drag(robot.ground(), robot.cell(4, 7), robot.cell(6, 3));
    Robot::await("the apple to be put down",
                 [&] { return placeOfFirst(robot, "Apple").y < 120 && !robot.run().state().pointer.isDown; });
    CHECK(robot.run().state().worldValues.at(0) == 0);
    robot.drag(robot.ground(), robot.cell(6, 3), robot.cell(12, 7));
    Robot::await("a point", [&] { return robot.run().state().worldValues.at(0) == 1; });
    CHECK(robot.project().scenes[0].placements->back().position == Point{135, 225});
}

TEST_CASE("A jump is one rule, and brings its gravity and its ground") {
    const SimpleMode simple;
    Robot robot;
    robot.makeClass("Brick", "brick");
    robot.place("Brick", 4, 10);
    robot.makeClass("Hero", "hero");
    robot.place("Hero", 4, 9);
    robot.press("Teach");
    robot.press("When key…");
    robot.key(Qt::Key_Space);
    robot.press("Jump, and fall back");
    robot.press("Done");
    CHECK(robot.sentences() == std::vector<std::string>{"If Space is pressed, jump 2.5 cells high."});
    CHECK(robot.sees("It falls."));

    Game game{programOf(robot.project()).value()};
    game.play({"-", "Space"});
    double highest = 285;
    for (int step = 0; step < 60; ++step) {
        game.wait(1);
        highest = std::min(highest, game.all("Hero").at(0).position.y);
    }
    CHECK(highest == Approx(285 - 75).margin(1));
    CHECK(game.all("Hero").at(0).position == Point{135, 285});
}

TEST_CASE("A character with a speed that goes back to its start is exactly there") {
    Pond pond(">.......\n");
    pond.when({"A key"});
    pond.key(Qt::Key_Space);
    pond.ok();
    pond.then({"Move", "Back to the start"});
    Project project = pond.project();
    project.classAt(pond.classNamed("Frog").id).physics = Physics{.speed = 2};
    Game game{programOf(project).value()};
    game.play({"-", "-"});
    CHECK(game.all("Frog").at(0).position.x > 15);
    game.play({"Space"});
    CHECK(game.all("Frog").at(0).position.x == 15);
}

TEST_CASE("A question holds the game up, and its answer can be said") {
    Pond pond(">...\n");
    pond.when({"Time", "When the game starts"});
    pond.then({"Game", "Ask a question", "Keep the answer in “name”"});
    pond.ok();
    pond.then({"Say something"});
    pond.set("Words", "Hi {name}, you have {score}");
    pond.ok();
    pond.press("Play");
    QLineEdit& field = pond.the<QLineEdit>("Your answer");
    CHECK(pond.sees("What is your name?"));
    CHECK(field.hasFocus());
    CHECK(pond.run().state().step == 1);
    CHECK(pond.run().state().speech.empty());
    pond.fill(field, " <b>Ana ");
    Robot::await("the greeting", [&] { return !pond.run().state().speech.empty(); });
    CHECK(pond.run().state().speech.begin()->second.text == "Hi <b>Ana, you have 0");
    CHECK(pond.all<QLineEdit>("Your answer").isEmpty());
}

TEST_CASE("A question about a number is asked until it gets one") {
    Pond pond(">...\n");
    pond.when({"Time", "When the game starts"});
    pond.then({"Game", "Ask a question", "Keep the answer in “score”"});
    pond.ok();
    pond.press("Step");
    pond.fill(pond.the<QLineEdit>("Your answer"), "many");
    CHECK(pond.sees("Please type a whole number."));
    pond.fill(pond.the<QLineEdit>("Your answer"), "42");
    Robot::await("the answer", [&] { return pond.score() == 42; });
}

TEST_CASE("A spot and an area are shown on a picture of the scene") {
    Pond pond(">...\n....\n");
    if (GENERATE(true, false)) {
        pond.then({"Move", "To a spot, here or in another scene"});
        auto& picker = pond.the<PlacePicker>();
        pond.click(picker, picker.fromStage({80, 50}).toPoint());
        pond.ok();
        CHECK(pond.sentence() == "Always go to column 3, row 2.");
        CHECK(pond.after(1) == "..../..>.");
    } else {
        pond.then({"Make a character", "At a random place", "Rock"});
        auto& picker = pond.the<PlacePicker>();
        pond.drag(picker, picker.fromStage({100, 50}).toPoint(), picker.fromStage({70, 40}).toPoint());
        pond.ok();
        CHECK(pond.sentence() == "Always make a Rock somewhere from column 3, row 2 to column 4, row 2.");
        Game game{programOf(pond.project()).value()};
        game.wait(20);
        REQUIRE(game.count("Rock") == 20);
        for (const Standing& rock : game.all("Rock")) {
            CHECK(Box{{75, 45}, {106, 46}}.contains(rock.position));
        }
    }
}

TEST_CASE("Why? says that a card is still waiting") {
    Pond pond(">...\n");
    pond.thenMove();
    pond.then({"Wait"});
    pond.ok();
    CHECK(pond.sentence() == "Always move forward and wait 1 second.");
    CHECK(pond.after(3) == ".>..");
    pond.press("Why?");
    pond.click(pond.ground(), pond.cell(1, 0));
    Robot::await("the answer", [&] { return pond.sees("still waiting"); });
}

TEST_CASE("A card that waits for the last of its own class to go is given to the Director in one click") {
    Pond pond("f.\n", "Fly");
    pond.when({"How many are left", "Fly"});
    pond.ok();
    pond.then({"Game", "Win the game"});
    CHECK(pond.sees("nobody is left to run this rule"));
    pond.press("Give it to the Director");
    CHECK(pond.classNamed("Fly").cards.empty());
    Game game = level(pond.project(), "..\n");
    game.wait(1);
    CHECK(game.state.outcome == Outcome::Won);
}
