#include "editor/core/files/files.h"
#include "editor/core/widgets/portraits.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

using namespace mimica;
using namespace mimica::test;

namespace {

const std::vector<Placement<Id>>& placed(Robot& robot) {
    return *robot.project().scenes[0].placements;
}

} // namespace

TEST_CASE("A scene is painted and moved and erased on the grid") {
    Robot robot;
    robot.makeClass("Wall", "wall");
    robot.press("Paint");
    robot.drag(robot.ground(), robot.cell(2.3, 3.2), robot.cell(11.3, 3.2));
    robot.drag(robot.ground(), robot.cell(10, 3), robot.cell(12, 3));
    CHECK(placed(robot).size() == 11);
    robot.press("Erase");
    robot.drag(robot.ground(), robot.cell(3, 3), robot.cell(11, 3));
    CHECK(placed(robot).size() == 2);
    robot.press("Select");
    robot.drag(robot.ground(), robot.cell(12, 3), robot.cell(5.3, 8.8));
    CHECK(placed(robot).at(1).position == Point{165, 285});
    robot.key(Qt::Key_Delete);
    CHECK(placed(robot) == std::vector<Placement<Id>>{{robot.classNamed("Wall").id, {75, 105}}});
}

TEST_CASE("Dragging in a run changes nothing and says why") {
    Robot robot("walkers.mimica");
    robot.press("Step");
    robot.drag(robot.ground(), robot.cell(4, 0), robot.cell(4, 2));
    CHECK(robot.sees("Press Reset first"));
    CHECK_FALSE(robot.window().isWindowModified());
}

TEST_CASE("A level is read through the legend that the user edits") {
    Robot robot("walkers.mimica");
    REQUIRE(saveBytes("W>\r\n.W", robot.path("level.txt")));
    robot.press("Levels");
    robot.press("Read a level…");
    robot.giveFileName(robot.path("level.txt"));
    CHECK(robot.sees("level.txt:1:1:"));
    robot.click(robot.the<QLineEdit>("Letter"), {5, 5});
    robot.type("W");
    robot.press("Read a level…");
    robot.giveFileName(robot.path("level.txt"));
    CHECK(placed(robot).size() == 3);
    CHECK(robot.project().scenes[0].columns == 2);
}

TEST_CASE("A smaller scene says how many characters it leaves out") {
    Robot robot("walkers.mimica");
    const std::size_t before = placed(robot).size();
    robot.press("Settings");
    robot.fill(robot.the<QSpinBox>(), "19");
    CHECK(placed(robot).size() == before - 1);
    CHECK(robot.sees("no longer fit: 1."));
}

TEST_CASE("In first person the subject stays put while the world turns the other way") {
    Robot robot("pacman-paper.mimica");
    const AgentId pacman = robot.window().workspace().selectedAgent();
    const FrameView& main = robot.stage();
    robot.press("First person");
    const FrameView& view = robot.stage();
    REQUIRE(&view != &main);
    const Sprite before = view.frame().find(pacman)->sprite;

    robot.key(Qt::Key_Up);
    robot.press("Step");
    CHECK(main.frame().find(pacman)->rotation == 90);
    CHECK(main.frame().find(pacman)->sprite.picture->name == "pacman-up");
    const StageFrame::Character seen = view.frame().find(pacman).value();
    CHECK(seen.sprite.picture == before.picture);
    CHECK(seen.sprite.angle == before.angle);
    CHECK((view.fromStage(seen.centre) - view.viewport()->rect().center()).manhattanLength() <= 3);
    // The top left brick is 10 cells above and 9 to the left, which is now ahead and to his left.
    CHECK(view.frame().find(1)->centre == Point{300, -270});
    CHECK(normalAngle(view.frame().find(1)->sprite.angle) == 270);
}

TEST_CASE("Cards and the Cast draw a character as the stage does") {
    Robot robot("pacman-paper.mimica");
    for (const int key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_Up}) {
        robot.key(key);
        robot.press("Step");
        for (const StageFrame::Character& one : robot.stage().frame().characters()) {
            const Sprite drawn =
                appearance(robot.project(), robot.run().program()->classes[one.classIndex].id, one.rotation);
            REQUIRE(drawn.picture->id == one.sprite.picture->id);
            REQUIRE(drawn.angle == one.sprite.angle);
        }
    }
}

TEST_CASE("A level is picked from a collection and saved as text") {
    Robot robot("sokoban.mimica");
    REQUIRE(saveBytes("; One\n\n#@$.#\n\n; Two\n\n####\n#+$#\n", robot.path("set.xsb")));
    robot.press("Levels");
    robot.press("Read a level…");
    robot.giveFileName(robot.path("set.xsb"));
    auto& list = robot.the<QListWidget>("Levels");
    CHECK(list.item(1)->text() == "2. Two");
    robot.click(*list.viewport(), list.visualItemRect(list.item(1)).center());
    robot.press("Use this level");
    robot.press("Levels");
    robot.press("Save as text…");
    robot.giveFileName(robot.path("out.txt"));
    CHECK(readBytes(robot.path("out.txt")).value() == "####\n#+$#\n");
}

TEST_CASE("A population that doubles pauses the run") {
    Robot robot("walkers.mimica");
    robot.pickInCast("Walker");
    robot.press("Empty rule");
    robot.pick("+ Action", {"Make a character", "Walker"});
    robot.press("Play");
    Robot::await("the pause", [&] { return !robot.run().isPlaying(); });
    CHECK(robot.sees("the Walker count has shot up"));
    CHECK(robot.sees("This rule keeps making more: Every Walker"));
}
