#include "editor/core/fields/template_field.h"
#include "editor/core/widgets/portraits.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QTest>

using namespace mimica;
using namespace mimica::test;

namespace {

void beginLabel(Robot& robot, int column, int row, const QString& text) {
    robot.press("Text");
    robot.click(robot.ground(), robot.cell(column, row));
    robot.type(text);
}

void doubleClick(Robot& robot, int column, int row) {
    QTest::mouseDClick(robot.window().windowHandle(), Qt::LeftButton, {},
                       robot.ground().mapTo(&robot.window(), robot.cell(column, row)));
    robot.settle();
}

} // namespace

TEST_CASE("Labels: a button is typed on the stage, changed and emptied") {
    Robot robot;
    beginLabel(robot, 10, 7, "Start");
    robot.press("Button");
    robot.key(Qt::Key_Return);
    CHECK(robot.gestures() == 5);
    const CharacterClass start = robot.classNamed("Start");
    CHECK(start.label->isButton);
    CHECK(start.body->turning == Turning::Upright);
    CHECK(robot.stage().frame().at({315, 225})->sprite.lettering->text == "Start");
    CHECK(robot.window().workspace().document().history().count() == 1);

    doubleClick(robot, 10, 7);
    robot.type("Play again!");
    robot.press("Red");
    robot.click(robot.ground(), robot.cell(1, 1));
    const CharacterClass again = robot.classNamed("Play again");
    CHECK(again.id == start.id);
    CHECK(again.label == Label{"Play again!", true, "#d9363e"});
    CHECK(again.body->size.x > start.body->size.x);
    CHECK(again.body->size.y == start.body->size.y);

    doubleClick(robot, 10, 7);
    robot.key(Qt::Key_Backspace);
    robot.key(Qt::Key_Return);
    CHECK(robot.project().classes.size() == 1);
    CHECK(robot.project().scenes[0].placements->empty());
}

TEST_CASE("Labels: one that is cancelled leaves nothing, and one can be typed without the mouse") {
    Robot robot;
    beginLabel(robot, 3, 3, "Oops {score}");
    robot.key(Qt::Key_Escape);
    CHECK(robot.all<TemplateField>().isEmpty());
    CHECK_FALSE(robot.window().isWindowModified());
    robot.press("Text");
    robot.key(Qt::Key_Return);
    robot.type("???");
    robot.key(Qt::Key_Return);
    robot.key(Qt::Key_F2);
    CHECK(robot.the<TemplateField>().text() == "???");
    CHECK(robot.classNamed("Text").label->text == "???");
}

TEST_CASE("Labels: a score is made, shown as it grows, and copied to another project") {
    Robot robot;
    beginLabel(robot, 0, 0, "Score: ");
    robot.pick("Value", {"score"});
    robot.key(Qt::Key_Return);
    const Id type = robot.classNamed("Score").id;
    CHECK(appearance(robot.project(), type).lettering->text == "Score: 0");
    const auto drawn = [&] { return robot.stage().frame().find(1).value(); };
    CHECK(drawn().centre.x == drawn().sprite.size.x / 2);

    const Point size = drawn().sprite.size;
    robot.window().workspace().document().edit(
        "Score", [](Project& project) { project.variables.at(0).initial = std::int64_t{123456}; });
    CHECK(drawn().sprite.lettering->text == "Score: 123456");
    // At the edge the letters shrink, and with room the label grows.
    CHECK(drawn().sprite.size == size);
    const QImage bitmap = bitmapOf(drawn().sprite, 2);
    for (int row = 0; row < bitmap.height(); ++row) {
        REQUIRE(qAlpha(bitmap.pixel(0, row)) + qAlpha(bitmap.pixel(bitmap.width() - 1, row)) == 0);
    }
    robot.drag(robot.ground(), robot.cell(1, 0), robot.cell(10, 5));
    CHECK(drawn().sprite.size.x > 1.4 * size.x);

    robot.menu("Edit", {"Copy Character"});
    robot.key(Qt::Key_N, Qt::ControlModifier);
    robot.press("Don’t save");
    robot.key(Qt::Key_V, Qt::ControlModifier);
    CHECK(appearance(robot.project(), robot.classNamed("Score").id).lettering->text == "Score: 123456");
}
