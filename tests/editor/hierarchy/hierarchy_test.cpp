#include "asmobj/visual/check/soundness.h"
#include "editor/assets/pictures/dial_widget.h"
#include "editor/hierarchy/tree/tree_diagram.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QLineEdit>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("The Hierarchy Editor makes and changes and deletes classes") {
    Robot robot("pacman-paper.mimica");
    robot.press("Family tree");
    auto& tree = robot.the<TreeDiagram>();
    const auto node = [&](const char* name) { return tree.positionOf(robot.classNamed(name).id); };

    robot.drag(*tree.viewport(), node("Vitamin"), node("Moveable"));
    CHECK(robot.classNamed("Vitamin").parent == robot.classNamed("Moveable").id);
    CHECK(robot.sees("From Moveable"));
    robot.drag(*tree.viewport(), node("Moveable"), node("Ghost"));
    CHECK(robot.classNamed("Moveable").parent == rootClassId);

    robot.press("New kind of this");
    robot.pickPicture("cat");
    robot.press("Make it");
    CHECK(robot.classNamed("Cat").parent == robot.classNamed("Moveable").id);
    robot.fill(robot.the<QLineEdit>("Name"), "Ghost");
    CHECK(robot.sees("Ghost"));
    CHECK(robot.the<QLineEdit>("Name").text() == "Cat");
    robot.fill(robot.the<QLineEdit>("Name"), " <b>Tom & Co ");
    CHECK(robot.sees("Every <b>Tom & Co"));

    robot.press("Change…");
    robot.pickPicture("dog");
    CHECK(robot.project().findPicture(robot.classNamed("<b>Tom & Co").picture)->name == "dog");
    robot.press("New value");
    robot.fill(robot.the<QLineEdit>("Name of the value"), "lives");
    robot.fill(robot.the<QWidget>("Starts as"), "9");
    const Variable lives = robot.classNamed("<b>Tom & Co").attributes.at(0);
    CHECK(lives.name == "lives");
    CHECK(lives.initial == Value(std::int64_t{9}));

    robot.click(*tree.viewport(), node("Brick"));
    robot.press("Delete");
    robot.press("Delete it");
    CHECK(robot.sees("no longer have, so they wait"));
    CHECK(isBroken(robot.project(), robot.classNamed("Moveable"), robot.classNamed("Moveable").cards.at(0)));
}

TEST_CASE("The dial gives pictures to ranges and a turn shows in the same frame") {
    Robot robot("walkers.mimica");
    robot.press("Family tree");
    robot.press("By direction…");
    robot.press("4");
    auto& dial = robot.the<DialWidget>();
    robot.drag(dial, dial.handleAt(225), dial.handleAt(250));
    robot.click(dial, (dial.handleAt(270) + dial.rect().center()) / 2);
    robot.press("Choose its picture…");
    robot.pickPicture("bee");
    const Id bee = robot.project().pictures.back().id;
    CHECK(robot.classNamed("Walker").dial == std::vector<DialRange>{{45}, {135}, {250, bee}, {315}});
    robot.press("Done");

    std::set<double> rotations;
    for (int steps = 0; steps < 12; ++steps) {
        robot.press("Step");
        for (const StageFrame::Character& one : robot.stage().frame().characters()) {
            CHECK((one.sprite.picture->id == bee) == (one.rotation == 270));
            rotations.insert(one.rotation);
        }
    }
    CHECK(rotations.size() == 4);
}
