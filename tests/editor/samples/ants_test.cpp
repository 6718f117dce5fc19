#include "editor/core/document/document.h"
#include "editor/lab/dashboard/dashboard_editor.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QToolButton>

using namespace mimica;
using namespace mimica::test;

// This follows "Build the ants yourself" in docs/teachers.md.

namespace {

void addAntCondition(Robot& robot, const QStringList& entries) {
    robot.pick("+ Condition", entries, robot.sees("Otherwise,") ? 1 : 0);
}

void addAntAction(Robot& robot, const QStringList& entries) {
    robot.pick("+ Action", entries, robot.sees("Otherwise,") ? 1 : 0);
}

void makeCellValue(Robot& robot, const QString& name) {
    robot.type(name);
    robot.set("Who has it?", "Every cell of the ground");
    robot.press("Make it");
}

void setAntsUp(Robot& robot) {
    robot.press("Settings");
    robot.set("Cells across", "41");
    robot.set("Cells down", "31");
    robot.set("At the edge, characters", "Come back on the other side");
    robot.press("Done");
    robot.makeClass("Nest", "nest");
    robot.place("Nest", 20, 15);
    for (const char* name : {"Ant", "Searcher", "Carrier"}) {
        robot.makeClass(name, "ant");
    }
    robot.dragInCast("Searcher", "Ant");
    robot.dragInCast("Carrier", "Ant");
    robot.pickInCast("Ant");
    robot.press("Teach");
    robot.drag(robot.ground(), robot.cell(5, 4), robot.cell(6, 4));
    robot.press("Done");
    robot.press("Empty rule");
    addAntAction(robot, {"Turn", "At random, or by a value…"});
    robot.press("OK");
}

void teachSearchers(Robot& robot) {
    robot.pickInCast("Searcher");
    robot.press("Empty rule");
    addAntCondition(robot, {"A value", "New value…"});
    makeCellValue(robot, "food");
    robot.set("This much", "1");
    robot.press("OK");
    addAntAction(robot, {"Change a value", "food"});
    robot.set("Change", "take away");
    robot.press("OK");
    addAntAction(robot, {"Looks", "Become", "Carrier"});
    robot.press("Otherwise");
    addAntCondition(robot, {"A value", "New value…"});
    makeCellValue(robot, "trail");
    robot.set("This much", "0.05");
    robot.press("OK");
    addAntAction(robot, {"Turn", "Turn uphill, to follow a trail", "trail"});
}

void teachCarriers(Robot& robot) {
    robot.pickInCast("Carrier");
    robot.press("Empty rule");
    addAntCondition(robot, {"Someone I touch", "Nest"});
    addAntAction(robot, {"Change a value", "New value…"});
    robot.type("gathered");
    robot.press("Make it");
    robot.press("OK");
    addAntAction(robot, {"Looks", "Become", "Searcher"});
    addAntAction(robot, {"Turn", "Turn around"});
    robot.press("Otherwise");
    addAntCondition(robot, {"Look for", "Someone anywhere", "Nest"});
    addAntAction(robot, {"The Nest", "I turn toward it, or away"});
    robot.press("OK");
    addAntAction(robot, {"Change a value", "trail"});
    robot.pick("Or…", {"A value", "Nest.distance"});
    robot.press("OK");
}

void addFoodAndGadgets(Robot& robot) {
    robot.press("Paint");
    robot.set("Paint with", "food");
    robot.set("Amount to paint", "20");
    robot.press("Rectangle");
    for (const auto& [column, row] : {std::pair(6, 4), std::pair(32, 14), std::pair(10, 25)}) {
        robot.drag(robot.ground(), robot.cell(column, row), robot.cell(column + 2, row + 2));
    }
    robot.pickInCast("Searcher");
    robot.press("Scatter");
    robot.type("60");
    robot.key(Qt::Key_Return);
    robot.press("Values");
    // The food's two boxes come first.
    robot.press("by a slider", 2);
    robot.press("by a slider", 3);
    robot.press("Dashboard");
    const QList<QToolButton*> tools = robot.all<QToolButton>();
    auto& board = robot.the<DashboardEditor>();
    robot.dragAndDrop(**std::ranges::find(tools, QString("Chart"), &QToolButton::text), {10, 10}, board,
                      {board.width() / 2, board.height() - 20});
    robot.choose("gathered");
}

} // namespace

TEST_CASE("Ants, with sliders and a chart, are made from an empty project in at most 200 gestures") {
    Robot robot;
    setAntsUp(robot);
    teachSearchers(robot);
    teachCarriers(robot);
    addFoodAndGadgets(robot);
    CAPTURE(robot.gestures());
    CHECK(robot.gestures() <= 200);
    const std::vector<Gadget>& gadgets = robot.project().dashboard.gadgets;
    CHECK(std::ranges::count(gadgets, Gadget::Kind::Slider, &Gadget::kind) == 2);
    CHECK(std::ranges::count(gadgets, Gadget::Kind::StripChart, &Gadget::kind) == 1);

    const auto gatheredWith = [&](double evaporation) {
        Project project = robot.project();
        project.variables.at(findVariable(project.variables, "evaporation").value()).initial = evaporation;
        double gathered = 0;
        for (std::uint32_t seed = 1; seed <= 5; ++seed) {
            Game game{programOf(project).value(), seed};
            game.wait(200);
            gathered += game.value("gathered");
        }
        return gathered;
    };
    CHECK(gatheredWith(5) > 1.3 * gatheredWith(100));
}
