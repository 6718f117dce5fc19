#include "asmobj/xml/pnml.h"
#include "editor/core/files/files.h"
#include "editor/lab/net/coverability_view.h"
#include "editor/lab/net/net_canvas.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QLineEdit>
#include <QTabBar>

using namespace mimica;
using namespace mimica::test;

namespace {

QPoint spotOf(Robot& robot, Point position) {
    return robot.the<NetCanvas>().mapFromScene(position.x, position.y);
}

void clickAt(Robot& robot, Point position) {
    robot.click(*robot.the<NetCanvas>().viewport(), spotOf(robot, position));
}

void openTab(Robot& robot, int index) {
    auto& tabs = robot.the<QTabBar>();
    robot.click(tabs, tabs.tabRect(index).center());
}

void awaitText(Robot& robot, const QString& text) {
    Robot::await(text, [&] { return robot.sees(text); });
}

} // namespace

TEST_CASE("A net is drawn with the mouse, and its place switches a rule on") {
    Pond pond(">.....\n");
    pond.thenMove();
    pond.menu("Run", {"Petri Net"});
    const Point rest{100, 200};
    const Point go{250, 200};
    const Point moving{400, 200};
    pond.press("Place");
    clickAt(pond, rest);
    pond.set("Tokens at the start", "2");
    clickAt(pond, moving);
    pond.fill(pond.the<QLineEdit>("Name"), "moving");
    pond.press("Switch on a rule…");
    pond.key(Qt::Key_Down);
    pond.key(Qt::Key_Return);
    pond.press("Transition");
    clickAt(pond, go);
    pond.when({"A key"});
    pond.key(Qt::Key_Space);
    pond.ok();
    pond.press("Arc");
    QWidget& canvas = *pond.the<NetCanvas>().viewport();
    pond.drag(canvas, spotOf(pond, rest), spotOf(pond, moving));
    CHECK(pond.sees("An arc must join a place and a transition"));
    pond.drag(canvas, spotOf(pond, rest), spotOf(pond, go));
    pond.set("Weight", "2");
    pond.drag(canvas, spotOf(pond, go), spotOf(pond, moving));

    pond.press("Fire");
    clickAt(pond, go);
    CHECK(pond.sees("(0, 1) after t1"));
    clickAt(pond, go);
    CHECK(pond.sees("It cannot fire"));

    pond.front().close();
    pond.key(Qt::Key_Shift);
    CHECK(pond.after(2) == ">.....");
    pond.click(pond.ground(), pond.cell(5, 0));
    pond.key(Qt::Key_Space);
    CHECK(pond.after(3) == "..>...");
}

TEST_CASE("The analysis of a net speaks in sentences, and shows its witnesses") {
    Robot robot("two-spheres.mimica");
    robot.menu("Run", {"Petri Net"});
    openTab(robot, 1);
    awaitText(robot, "It is not persistent: firing “t2” can disable “t3”.");
    CHECK(robot.sees("It is safe"));
    awaitText(robot, "The distance is 1");
    robot.fill(robot.the<QLineEdit>("Marking to reach"), "0 1 0 1");
    CHECK(robot.sees("(0, 1, 0, 1) can never be reached."));
    robot.fill(robot.the<QLineEdit>("Marking to reach"), "1, 0, 0");
    CHECK(robot.sees("Type a whole number for each place. There are 4."));
    robot.fill(robot.the<QLineEdit>("Marking to reach"), "(1, 0, 0, 1)");
    const QList<QAbstractButton*> buttons = robot.all<QAbstractButton>();
    const auto show = std::ranges::find_if(
        buttons, [](const QAbstractButton* one) { return one->accessibleDescription().startsWith("(1, 0, 0, 1)"); });
    REQUIRE(show != buttons.end());
    robot.click(**show, {5, 5});
    awaitText(robot, "(1, 0, 0, 1) after t3");

    openTab(robot, 2);
    auto& graph = robot.the<CoverabilityView>();
    Robot::await("the layout", [&] { return !graph.boxOf(1).isEmpty(); });
    robot.click(*graph.viewport(), graph.mapFromScene(graph.boxOf(1).center()));
    CHECK(robot.sees("(0, 1, 1, 0) after t2"));
}

TEST_CASE("A net's tokens follow the run") {
    Robot robot("traffic-lights.mimica");
    robot.menu("Run", {"Petri Net"});
    CHECK(robot.sees("(1, 0, 0, 0, 0, 1, 0, 0)"));
    robot.press("Play");
    awaitText(robot, "(0, 1, 0, 0, 0, 1, 0, 0)");
}

TEST_CASE("A net is exported, imported into another project and tidied up, and a refused file changes nothing") {
    Robot robot("two-spheres.mimica");
    robot.menu("Run", {"Petri Net"});
    robot.press("Export…");
    robot.giveFileName(robot.path("spheres.pnml"));
    const std::string exported = readBytes(robot.path("spheres.pnml")).value();
    robot.front().close();

    Robot other;
    other.menu("Run", {"Petri Net"});
    other.press("Import…");
    other.giveFileName(robot.path("spheres.pnml"));
    CHECK(writePnml(other.project().net, "") != writePnml({}, ""));
    CHECK(other.sees("(1, 0, 1, 0)"));
    const Net imported = other.project().net;
    other.press("Tidy Up");
    Robot::await("the layout", [&] { return other.project().net != imported; });
    CHECK(other.project().net.arcs == imported.arcs);
    other.press("Undo");

    std::string inhibited = exported;
    inhibited.insert(inhibited.find("<arc "), "<inhibitorArc/>");
    REQUIRE(saveBytes(inhibited, robot.path("inhibited.pnml")));
    other.press("Import…");
    other.giveFileName(robot.path("inhibited.pnml"));
    CHECK(other.sees("inhibitor arcs"));
    CHECK(other.project().net == imported);
}
